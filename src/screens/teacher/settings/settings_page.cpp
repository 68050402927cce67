#include "screens/teacher/settings/settings_page.h"

#include <utility>

#include "app/file_name.h"
#include "core/match.h"
#include "screens/parts/pupil_picker.h"
#include "screens/teacher/desk/wording.h"

namespace tallystick {

void SettingsPage::update(const Action& action, Shared& shared) {
  Desk& desk = desk_of(shared);
  const Words& words = shared.words;
  match(
      action,
      [&](const Desk::Action& common) {
        desk.update(common, shared);
        class_name = class_title(shared.roster, desk.class_id);
      },
      [&](const PinLock::Action& setting) { desk.lock.update(setting, shared); },
      [&](const EditClassName& edit) { class_name = edit.text; },
      [&](RenameClass) {
        desk.outcome.clear();
        if (std::string fault = name_fault_text(words, class_name); !fault.empty()) {
          desk.outcome.faults.push_back(std::move(fault));
          return;
        }
        rename_class(shared.roster, desk.class_id, class_name);
        shared.save_roster();
      },
      [&](RemoveClass) {
        remove_class(shared.roster, desk.class_id);
        shared.save_roster();
        desk.outcome.clear();
        desk.outcome.undo = bring_back_class;
        desk.outcome.undo_ids.push_back(desk.class_id);
        desk.outcome.results.push_back(words("The class was removed. Its pupils and their work are kept."));
        desk.choose_class({}, shared);
      },
      [&](SaveClassFile) {
        // TRANSLATORS: A file's name. {0} is the class.
        const std::string title = words("{0} class file", class_title(shared.roster, desk.class_id));
        shared.ask(effect::Download{dated_file_name(title, shared.now) + ".json",
                                    write_class_file(shared.roster, desk.class_id, shared.now.unix_seconds)});
      });
}

void SettingsPage::receive(const Event& event, Shared& shared) {
  if (std::holds_alternative<event::PageOpened>(event))
    class_name = class_title(shared.roster, desk_of(shared).class_id);
}

}  // namespace tallystick
