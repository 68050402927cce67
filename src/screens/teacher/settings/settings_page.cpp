#include "screens/teacher/settings/settings_page.h"

#include "classroom/edits/school_year.h"
#include "classroom/names.h"
#include "core/match.h"
#include "screens/parts/pupil_picker.h"
#include "screens/teacher/desk/wording.h"

namespace tallystick {
namespace {

std::string class_name_fault(const Shared& shared, std::string_view name, std::string_view own_id = {}) {
  if (const auto duplicate = duplicate_class(shared.roster, name, own_id))
    return shared.words("There is already a class called {0}. Choose another name.", duplicate->name);
  return name_fault_text(shared.words, name);
}

}  // namespace

void SettingsPage::update(const Action& action, Shared& shared) {
  Desk& desk = desk_of(shared);
  Roster& roster = shared.roster;
  const Words& words = shared.words;
  std::string id = desk.class_id;
  const std::string title(class_title(roster, id));
  const auto show_class = [&](std::string_view shown) {
    desk.choose_class(shown, shared);
    fill_boxes(shared);
  };
  // Afterwards the class has no page from which to delete it.
  const std::string still_relayed =
      shared.relay && relay_class_of(roster, id)
          ? words("{0} is still on the relay. First press “Delete from the relay”, on its Class link page.", title)
          : "";
  match(
      action,
      [&](const Desk::Action& common) {
        desk.update(common, shared);
        fill_boxes(shared);
      },
      [&](const PinLock::Action& setting) { desk.lock.update(setting, shared); },
      [&](const EditClassName& edit) { class_name = edit.text; },
      [&](const EditNextName& edit) { next_name = edit.text; },
      [&](RenameClass) {
        if (desk.refuses(class_name_fault(shared, class_name, id))) return;
        desk.edit(shared, step::renaming, words("{0} is now called {1}.", title, clean_name(class_name)),
                  [&] { rename_class(roster, id, class_name); });
        fill_boxes(shared);
      },
      [&](MakeClass) {
        if (desk.refuses(class_name_fault(shared, class_name))) return;
        desk.edit(shared, step::change_of_class, words("The class {0} was made.", clean_name(class_name)),
                  [&] { id = gather_class(roster, shared.random, class_name); });
        show_class(id);
      },
      [&](RemoveClass) {
        if (desk.refuses(still_relayed)) return;
        desk.edit(shared, step::removal, words("The class was removed. Its pupils and their work are kept."),
                  [&] { remove_class(roster, id); });
        show_class({});
      },
      [&](MoveClassUp) {
        if (id.empty() || desk.refuses(class_name_fault(shared, next_name))) return;
        desk.edit(shared, step::change_of_class,
                  words("{0} moved up to {1}. The old assignments were put away.", title, clean_name(next_name)),
                  [&] { id = move_class_up(roster, shared.random, id, next_name); });
        show_class(id);
      },
      [&](PutClassAway) {
        if (desk.refuses(still_relayed)) return;
        desk.edit(shared, step::removal, words("{0} was put away. It is listed under “Removed pupils”.", title),
                  [&] { put_away_class(roster, id); });
        show_class({});
      });
}

void SettingsPage::receive(const Event& event, Shared& shared) {
  if (std::holds_alternative<event::PageOpened>(event)) fill_boxes(shared);
}

void SettingsPage::fill_boxes(const Shared& shared) {
  const std::string& id = desk_of(shared).class_id;
  class_name = id.empty() ? "" : class_title(shared.roster, id);
  next_name = next_years_name(class_name);
}

}  // namespace tallystick
