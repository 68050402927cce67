#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "classroom/calendar.h"
#include "classroom/edits/undo.h"

namespace tallystick {

// Makes every change since `before` a teacher's edit, which no child's hand-in or backup replaces.
Undo make_teachers(Roster& roster, const Roster& before);

// Every teacher's edit of the roster goes through this: edit_roster(roster, [&] { rename_pupil(roster, id, name); }).
template <typename Edit>
Undo edit_roster(Roster& roster, Edit edit) {
  const Roster before = roster;
  edit();
  return make_teachers(roster, before);
}

// What came from one device on one day, by that device's clock.
struct DayOfWork {
  // From 1, in the order in which the pupil first used them.
  int device = 0;
  Date date;
  int answers = 0;
  // Only their ids and first pupils.
  std::vector<Batch> batches;
};

// `batches` is what batches_of() gave. Oldest first.
std::vector<DayOfWork> days_of_work(const std::vector<Batch>& batches);
// The pupil's aliases that have no work but on the days at the `chosen` positions of all their `days`.
std::vector<std::string> aliases_given_whole(const Roster& roster, const std::vector<DayOfWork>& days,
                                             const std::vector<std::size_t>& chosen);
// Gives those days to another pupil. With `later_work_too` those aliases go as well, so their next hand-ins follow.
void give_work(Roster& roster, const std::vector<DayOfWork>& days, const std::vector<std::size_t>& chosen,
               std::string_view pupil, bool later_work_too = false);

}  // namespace tallystick
