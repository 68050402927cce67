#include "screens/teacher/removed/removed_page.h"

#include <algorithm>
#include <utility>

#include "classroom/edits/erase.h"
#include "classroom/names.h"
#include "classroom/record/documents.h"
#include "core/match.h"
#include "screens/teacher/desk/wording.h"

namespace tallystick {
namespace {

// A keyboard may lack a name's accents. One with no letters must be copied as it is.
bool is_typed(std::string_view name, std::string_view typed) {
  return folded(name).empty() ? clean_name(typed) == name : folded(typed) == folded(name);
}

}  // namespace

void RemovedPage::update(const Action& action, Shared& shared) {
  Desk& desk = desk_of(shared);
  Roster& roster = shared.roster;
  const Words& words = shared.words;
  match(
      action, [&](const Desk::Action& common) { desk.update(common, shared); },
      [&](const BringBack& chosen) {
        if (desk.refuses(room_fault_text(words, roster, 1))) return;
        desk.edit(shared, words("{0} is back.", shared.name_of(chosen.pupil)),
                  [&] { bring_back_pupil(roster, chosen.pupil); });
      },
      [&](const BringBackClass& chosen) {
        const auto in_it = std::ranges::count(removed_pupils(roster), chosen.id, &Pupil::class_id);
        if (desk.refuses(room_fault_text(words, roster, static_cast<std::size_t>(in_it)))) return;
        desk.edit(shared, words("{0} is back.", class_title(roster, chosen.id)),
                  [&] { bring_back_class(roster, chosen.id); });
      },
      [&](const AskToErase& chosen) {
        desk.outcome.clear();
        erasing = find_pupil(roster, chosen.pupil);
        typed_name.clear();
      },
      [&](const TypeName& edit) { typed_name = edit.text; }, [&](Erase) { erase(shared); },
      [&](TurnTo turn) { list_page = turn.page; });
}

void RemovedPage::erase(Shared& shared) {
  Desk& desk = desk_of(shared);
  if (!erasing || desk.progress(shared.words)) return;
  if (!is_typed(erasing->name, typed_name)) {
    desk.refuses(shared.words("Nothing was erased. Type the name as it is here: {0}", erasing->name));
    return;
  }
  const Pupil pupil = *std::exchange(erasing, std::nullopt);
  // Another tab may have brought them back.
  if (is_listed(shared.roster, pupil.id)) return;
  desk.outcome.clear();
  Roster after = shared.roster;
  erase_pupil(after, pupil.id);
  desk.delete_job.start(
      {documents_of(shared.roster, pupil.id),
       [after = std::move(after)](std::vector<Batch>& stored) { drop_erased(after, stored); },
       [id = pupil.id](Roster& roster) { erase_pupil(roster, id); },
       shared.words("The name and answers of {0} were erased. Files saved earlier still hold them.", pupil.name)},
      shared);
}

void RemovedPage::receive(const Event& event, Shared& /*shared*/) {
  if (std::holds_alternative<event::PageOpened>(event)) erasing.reset();
}

}  // namespace tallystick
