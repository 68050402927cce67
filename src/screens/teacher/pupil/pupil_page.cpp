#include "screens/teacher/pupil/pupil_page.h"

#include "core/match.h"

namespace tallystick {
namespace {

// The page is drawn from the class's report, so the desk must be on a class that has the pupil.
void follow_pupil(std::string_view id, Shared& shared) {
  Desk& desk = desk_of(shared);
  const auto pupil = find_pupil(shared.roster, id);
  if (pupil && !desk.class_id.empty() && pupil->class_id != desk.class_id) desk.choose_class(pupil->class_id, shared);
}

}  // namespace

void PupilPage::update(const Action& action, Shared& shared) {
  Desk& desk = desk_of(shared);
  Roster& roster = shared.roster;
  match(
      action, [&](const Desk::Action& common) { desk.update(common, shared); },
      [&](SaveFile) { desk.pupil_file_job.start(id, shared); },
      [&](const MoveToClass& move) {
        set_class(roster, id, move.class_id);
        shared.save_roster();
        desk.outcome.clear();
        follow_pupil(id, shared);
      },
      [&](const SeparateAlias& separated) {
        const std::string& alias = separated.alias;
        set_same_as(roster, alias, {});
        // A guest's file had no name.
        if (!find_pupil(roster, alias)) rename_pupil(roster, alias, shared.words("Guest"));
        set_class(roster, alias, desk.class_id);
        shared.save_roster();
        desk.outcome.clear();
        desk.outcome.results.push_back(shared.words("{0} is now a separate pupil.", shared.name_of(alias)));
      });
}

void PupilPage::receive(const Event& event, Shared& shared) {
  if (!std::holds_alternative<event::PageOpened>(event)) return;
  id = resolve_pupil(shared.roster, shared.link.get("id").value_or(""));
  follow_pupil(id, shared);
}

}  // namespace tallystick
