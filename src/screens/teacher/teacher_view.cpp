#include "screens/opened.h"
#include "screens/parts/pin/pin_lock_view.h"
#include "screens/teacher/desk/desk_view.h"
#include "screens/teacher/teacher.h"

namespace tallystick {
namespace {

std::optional<PinLock::Action> draw_lock(Page& page, Stack& stack) {
  DeskView view(page);
  const Words& words = page.words;
  stack.narrow(column::card);
  Card card(page, stack);
  heading(page, card.inside, words("This page is for the teacher"));
  if (!page.shared.chosen_files.empty())
    view.note(card.inside, words("Your files will be opened once you have typed the PIN."));
  return draw_unlocking(page, card.inside, view.desk.lock);
}

}  // namespace

template <>
void View<Teacher>::draw(Page& page, Stack& body, const Teacher& screen, std::optional<Teacher::Action>& action) {
  if (!desk_of(page.shared).is_unlocked()) {
    if (const auto unlocking = draw_lock(page, body)) action = *unlocking;
    return;
  }
  Action own;
  screen.page().draw(page, body, own);
  if (own.has_value()) action = Teacher::OnPage{std::move(own)};
}

template <>
void View<Teacher>::draw_icon(Page& page, const Rect& rect, const Hue& /*hue*/) {
  page.paint.picture(rect, Art::clipboard);
}

template <>
void View<Family>::draw(Page& page, Stack& body, const Family& screen, std::optional<Family::Action>& action) {
  View<Teacher>::draw(page, body, screen, action);
}

template <>
void View<Family>::draw_icon(Page& page, const Rect& rect, const Hue& /*hue*/) {
  page.paint.picture(rect, Art::house_with_garden);
}

template ScreenKind kind_of<Teacher>();
template ScreenKind kind_of<Family>();

}  // namespace tallystick
