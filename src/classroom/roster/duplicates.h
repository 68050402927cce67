#pragma once

#include <optional>
#include <vector>

#include "classroom/roster/roster.h"

// Duplicates are two rows with different ids that stand for one pupil, class or assignment.
namespace tallystick {

// Whether the two set the same questions on the same terms, whatever they are called and whoever they are for.
bool is_same_work(const Assignment& one, const Assignment& other);
// Another assignment that differs only in its id and date.
std::optional<Assignment> duplicate_assignment(const Roster& roster, const Assignment& assignment);

// A pupil here and one in a file who may be one child, under two ids.
struct DuplicatePupil {
  Pupil local;
  Pupil arriving;
  // Otherwise the names or the classes differ, and somebody must be asked.
  bool is_sure = false;
};

// `merged` holds both `here` and `from_file`. They are found where most of a list here is a list in the file, as when
// it was pasted again. With `self_added`, so is any child who is in no class here.
std::vector<DuplicatePupil> duplicate_pupils(const Roster& merged, const Roster& here, const Roster& from_file,
                                             bool self_added);
// Makes each pair one pupil, and their two classes one.
void join_duplicates(Roster& merged, const Roster& from_file, const std::vector<DuplicatePupil>& duplicates);

}  // namespace tallystick
