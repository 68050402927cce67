#include "screens/teacher/overview/overview.h"

#include "core/match.h"

namespace tallystick {

void Overview::update(const Action& action, Shared& shared) {
  Desk& desk = desk_of(shared);
  const std::string class_before = desk.class_id;
  match(
      action, [&](const Desk::Action& common) { desk.update(common, shared); },
      [&](const ListForm::Action& listing) { list.update(listing, shared); },
      [&](Sort sort) {
        descending = sort.column == sorted_by && !descending;
        sorted_by = sort.column;
        list_page = 0;
      },
      [&](TurnTo turn) { list_page = turn.page; }, [&](SwitchAllNeeds) { shows_all_needs = !shows_all_needs; },
      [&](SwitchAllAssignments) { shows_all_assignments = !shows_all_assignments; },
      [&](SaveBackup) { desk.ask_for_backup(); }, [&](const EditCodes& edit) { codes = edit.text; },
      [&](ReadCodes) {
        // The second of a double tap finds the box emptied.
        if (codes.empty() && (desk.import_job.running() || !desk.outcome.empty())) return;
        if (desk.import_job.add_pasted(codes, shared, desk.outcome)) codes.clear();
      },
      [&](const GiveHandIn& given) {
        desk.import_job.give_to(given.pupil, shared, desk.outcome);
        list_page = 0;
      },
      [&](AddHandIns added) { desk.import_job.add_as_new(added.count, desk.class_id, shared, desk.outcome); },
      [&](LeaveOutHandIn) { desk.import_job.leave_out(shared); });
  if (desk.class_id != class_before) list_page = 0;
}

void Overview::receive(const Event& event, Shared& shared) {
  Desk& desk = desk_of(shared);
  if (const std::vector<ChosenFile> others = list.receive(event, shared); !others.empty())
    desk.import_job.add(others, shared, desk.outcome);
}

}  // namespace tallystick
