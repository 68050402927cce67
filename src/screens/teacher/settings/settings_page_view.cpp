#include "classroom/edits/school_year.h"
#include "screens/opened.h"
#include "screens/parts/pin/pin_lock_view.h"
#include "screens/teacher/desk/desk_view.h"
#include "screens/teacher/settings/settings_page.h"

namespace tallystick {
namespace {

using SettingsView = PageView<SettingsPage>;

void draw_class_card(SettingsView& view, Stack& stack) {
  Page& page = view.page;
  const Words& words = view.words;
  Card card(page, stack);
  Stack& inside = card.inside;
  heading(page, inside, words("Classes"));
  view.note(inside, words("To make a class, give it a name when you import its list."));
  if (const auto chosen = view.class_choice(inside, words("Everybody"), view.desk.class_id))
    view.common = Desk::ChooseClass{*chosen};
  const bool has_class = !view.desk.class_id.empty();
  const auto without_class = has_class ? 0 : std::ssize(pupils_without_class(page.shared.roster));
  if (!has_class && without_class == 0) return;
  if (!has_class)
    text(page, inside, words.plural("{0} pupil is in no class.", "{0} pupils are in no class.", without_class));
  const BoxInput input = labelled_box(page, inside, words("Class name"), view.screen.class_name);
  if (input.edited) view.action = SettingsPage::EditClassName{*input.edited};
  Flow flow(inside);
  if (has_class) {
    if (button(page, flow, words("Rename")) || input.submitted) view.action = SettingsPage::RenameClass{};
    if (button(page, flow, words("Remove this class"))) view.action = SettingsPage::RemoveClass{};
  } else if (button(page, flow, words("Make them a class")) || input.submitted) {
    view.action = SettingsPage::MakeClass{};
  }
}

void draw_school_year_card(SettingsView& view, Stack& stack) {
  Page& page = view.page;
  const Words& words = view.words;
  if (count_pupils(page.shared.roster) == 0) return;
  Card card(page, stack);
  Stack& inside = card.inside;
  heading(page, inside, words("A new school year"));
  if (view.desk.class_id.empty()) {
    view.note(inside, words("Choose or make a class above, to move it up or put it away."));
    return;
  }
  text(page, inside,
       words("If the class is leaving, put it away. If the class is staying, move it up, and its pupils keep their "
             "work. You can undo either."));
  const BoxInput input = labelled_box(page, inside, words("Next year's name"), view.screen.next_name);
  if (input.edited) view.action = SettingsPage::EditNextName{*input.edited};
  Flow flow(inside);
  if (button(page, flow, words("Move up")) || input.submitted) view.action = SettingsPage::MoveClassUp{};
  if (button(page, flow, words("Put this class away"))) view.action = SettingsPage::PutClassAway{};
}

void draw_class_file_card(SettingsView& view, Stack& stack) {
  Page& page = view.page;
  const Words& words = view.words;
  Card card(page, stack);
  heading(page, card.inside, words("Set up another device"));
  text(page, card.inside,
       words("Open the class link on a shared device, and the children need only tap their names. A class file that "
             "you saved with an earlier version still opens."));
  Flow flow(card.inside);
  file_button(page, flow, words("Open class file"), {.key = restoring_source});
}

void draw_pin_card(SettingsView& view, Stack& stack) {
  Page& page = view.page;
  const Words& words = view.words;
  Card card(page, stack);
  Stack& inside = card.inside;
  heading(page, inside, words("PIN latch"));
  text(page, inside,
       words("A PIN keeps children out of the Teacher screen on this device. It is only a latch, not real security: "
             "anybody can remove the PIN by pressing “I forgot the PIN” and following the steps."));
  text(page, inside, has_pin(page.shared) ? words("The latch is on.") : words("The latch is off."),
       {.role = Role::status, .key = "latched"});
  Flow flow(inside);
  if (!has_pin(page.shared)) {
    if (const auto setting =
            draw_lock_box(page, inside, view.desk.lock, words("New PIN"), words("Set PIN"), {.role = Role::number_box}))
      view.action = *setting;
  } else if (button(page, flow, words("Take the latch off"))) {
    view.action = PinLock::TakeOff{};
  }
}

}  // namespace

template <>
void View<SettingsPage>::draw(Page& page, Stack& body, const SettingsPage& screen,
                              std::optional<SettingsPage::Action>& action) {
  SettingsView view(page, screen, action);
  body.narrow(column::text);
  draw_page_top(view, body);
  draw_class_card(view, body);
  draw_school_year_card(view, body);
  draw_class_file_card(view, body);
  draw_pin_card(view, body);
}

template ScreenKind kind_of<SettingsPage>();

}  // namespace tallystick
