#pragma once

#include <set>
#include <string>
#include <string_view>

#include "classroom/roster/roster.h"

namespace tallystick {

// What opening a backup, a class file or a pupil's file would do to a device, by name.
struct FileChanges {
  std::set<std::string> new_pupils;
  std::set<std::string> new_classes;
  // Those who are here, and may get more work, purchases or settings.
  std::set<std::string> grown_pupils;
  // Something of these would be replaced.
  std::set<std::string> changed_pupils;
  // The row for everybody has the empty name.
  std::set<std::string> changed_classes;
  std::set<std::string> changed_assignments;

  [[nodiscard]] bool adds() const { return !new_pupils.empty() || !new_classes.empty() || !grown_pupils.empty(); }
  [[nodiscard]] bool replaces() const {
    return !changed_pupils.empty() || !changed_classes.empty() || !changed_assignments.empty();
  }
};

// From the roster `here` to the one `after`, where the file's batches would count for `owners`. Of `own_pupil`, whose
// file it is, only the replacing of a name or a class that a teacher set is told.
FileChanges file_changes(const Roster& here, const Roster& after, const std::set<std::string>& owners,
                         std::string_view own_pupil);

}  // namespace tallystick
