#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "classroom/record/record_json.h"
#include "classroom/roster/duplicates.h"

namespace tallystick {

struct Restored {
  // The roster to keep. Where there is a fault, nothing should be stored.
  Roster roster;
  std::size_t added = 0;
  // The names of those who had been removed here.
  std::vector<std::string> brought_back;
  std::optional<RecordFault> fault;
  // The values that the two sides had edited equally often, to different values, as after an edit by hand.
  std::size_t disagreements = 0;
  // The names of those who were here already under another id, and are now one pupil.
  std::vector<std::string> joined;
  // Those of whom only the teacher can say whether they are one child, whichever answer was used.
  std::vector<DuplicatePupil> doubtful;
  // As the file has them. They were erased here, and are left out: see edits/erase.h.
  std::vector<Pupil> erased;
};

// Takes in a file's roster, and sees to it that everybody who was listed on either side still is. So a restore removes
// nobody, and doing it twice changes nothing. A list that is on both sides under different ids becomes one.
Restored restore_roster(const Roster& here, const Roster& from_file, bool joins_doubtful = true);
// The same for a class file or a pupil file. A child who had added themself here becomes the pupil that their name
// fits.
Restored open_class_file(const Roster& here, const Roster& from_file, bool joins_doubtful = true);

}  // namespace tallystick
