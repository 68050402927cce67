#include "screens/opened.h"
#include "screens/teacher/desk/desk_view.h"
#include "screens/teacher/desk/wording.h"
#include "screens/teacher/removed/removed_page.h"
#include "ui/pictures/emblem.h"

namespace tallystick {
namespace {

using RemovedView = PageView<RemovedPage>;

void draw_erasing(RemovedView& view, Stack& stack, const std::vector<Pupil>& leavers) {
  Page& page = view.page;
  const Words& words = view.words;
  Card card(page, stack, {.hue = &page.theme.red});
  Stack& inside = card.inside;
  const bool is_one = leavers.size() == 1;
  heading(page, inside,
          is_one ? words("Erase {0}?", leavers.front().name) : words("Erase {0} pupils?", leavers.size()));
  std::vector<std::string> names;
  for (const Pupil& pupil : leavers) names.push_back(pupil.name);
  if (!is_one) text(page, inside, list_text(words, names, 2 * pupils_a_page));
  text(page, inside,
       is_one ? words("Their name and all their answers will be deleted from this device. This has no Undo.")
              : words("Their names and all their answers will be deleted from this device. This has no Undo."));
  if (!relay_classes(page.shared.roster).empty())
    text(page, inside,
         words("They are also deleted from the relay, and from every teacher's computer that shares their class."));
  const BoxInput input =
      labelled_box(page, inside, is_one ? words("Type their name") : words("Type “{0}”", view.screen.wanted_name),
                   view.screen.typed_name, {.attention_count = 1});
  if (input.edited) view.action = RemovedPage::TypeName{*input.edited};
  Flow flow(inside);
  if (button(page, flow, words("Erase for good"), {.look = Look::primary, .hue = &page.theme.red}) || input.submitted)
    view.action = RemovedPage::Erase{};
  if (button(page, flow, words("Cancel"))) view.action = RemovedPage::AskToErase{};
}

void draw_pupil(RemovedView& view, Stack& stack, const Pupil& pupil) {
  Page& page = view.page;
  const Words& words = view.words;
  const Group group(page, Role::group, pupil.name, stack, pupil.id);
  Rect row = stack.take(target_size);
  draw_emblem(page, Rect::around(row.cut_left(picture::icon, space::s).centre(), picture::icon, picture::icon),
              pupil.emblem);
  const bool beside = stack.room() >= Width::tablet;
  text(page, beside ? row.cut_left(row.share(1, 2), space::m) : row,
       pupil.class_id.empty() ? pupil.name
                              : words("{0} ({1})", pupil.name, class_title(page.shared.roster, pupil.class_id)));
  Stack rest = Stack::in(row, space::s);
  Flow flow(beside ? rest : stack);
  if (button(page, flow, words("Bring back {0}", pupil.name), {.label = words("Bring back")}))
    view.action = RemovedPage::BringBack{pupil.id};
  if (button(page, flow, words("Erase {0}", pupil.name), {.label = words("Erase")}))
    view.action = RemovedPage::AskToErase{pupil.id};
  if (beside) stack.clear(rest);
}

void draw_pupils(RemovedView& view, Stack& stack) {
  const Words& words = view.words;
  const std::vector<Pupil> removed = removed_pupils(view.page.shared.roster);
  Card card(view.page, stack);
  heading(view.page, card.inside, words("Removed pupils"));
  view.note(card.inside,
            removed.empty()
                ? words("No pupils have been removed.")
                : words("The work of removed pupils is left out of the reports, but is kept until you erase it."));
  Flow flow(card.inside);
  if (removed.size() > 1 && button(view.page, flow, words("Erase all {0}", removed.size())))
    view.action = RemovedPage::AskToEraseAll{};
  const Slice slice = Slice::of(removed.size(), pupils_a_page, view.screen.list_page);
  for (std::size_t i = slice.first; i < slice.end; ++i) draw_pupil(view, card.inside, removed[i]);
  if (const auto turn = pager(view.page, card.inside, slice)) view.action = RemovedPage::TurnTo{*turn};
}

void draw_classes(RemovedView& view, Stack& stack) {
  const std::vector<SchoolClass> put_away = put_away_classes(view.page.shared.roster);
  if (put_away.empty()) return;
  Card card(view.page, stack);
  heading(view.page, card.inside, view.words("Classes that were put away"));
  const std::vector<Pupil> removed = removed_pupils(view.page.shared.roster);
  for (const SchoolClass& one : put_away) {
    Flow flow(card.inside);
    if (button(view.page, flow, view.words("Bring back {0}", one.name), {.key = one.id}))
      view.action = RemovedPage::BringBackClass{one.id};
    if (std::ranges::count(removed, one.id, &Pupil::class_id) > 0 &&
        button(view.page, flow, view.words("Erase the pupils of {0}", one.name), {.key = one.id + " pupils"}))
      view.action = RemovedPage::AskToEraseAll{one.id};
  }
}

}  // namespace

template <>
void View<RemovedPage>::draw(Page& page, Stack& body, const RemovedPage& screen,
                             std::optional<RemovedPage::Action>& action) {
  RemovedView view(page, screen, action);
  body.narrow(column::text);
  draw_page_top(view, body);
  if (view.desk.progress(view.words)) {
    report_or_progress(view, body);
  } else if (!screen.erasing.empty()) {
    draw_erasing(view, body, screen.erasing);
  } else {
    draw_classes(view, body);
    draw_pupils(view, body);
  }
}

template ScreenKind kind_of<RemovedPage>();

}  // namespace tallystick
