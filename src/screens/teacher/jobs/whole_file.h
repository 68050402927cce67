#pragma once

#include <set>
#include <string>
#include <vector>

#include "app/shared.h"
#include "classroom/record/backup.h"
#include "classroom/record/file_changes.h"
#include "classroom/record/restore.h"
#include "screens/teacher/desk/outcome.h"

namespace tallystick {

// A backup, a class file or a pupil's file, and what opening it would do. Unlike a hand-in, it can change anybody.
struct WholeFile {
  // `reader` has read it to its end. `owners` are the ids that its batches would count for.
  WholeFile(const Roster& here, const BackupReader& reader, const std::set<std::string>& owners, bool joins_doubtful);

  // Whoever has pressed a button to restore a file knows that it adds.
  [[nodiscard]] bool needs_consent(const Roster& here, bool was_asked_for) const;
  // Call it with its batches before they are stored.
  void sift(std::vector<Batch>& arriving);
  // Once its work is stored. Gives what to tell the teacher.
  std::vector<std::string> take(const ChosenFile& file, Shared& shared, Outcome& outcome) const;

  Label label;
  // Of a pupil's file.
  std::string own_name;
  Restored restored;
  FileChanges changes;
};

}  // namespace tallystick
