#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "classroom/roster/roster.h"

namespace tallystick {

// How far a piece of long work has come.
struct WorkProgress {
  std::string name;
  int done = 0;
  int whole = 1;
};

// What came of the last thing that the teacher did.
struct Outcome {
  std::vector<std::string> faults;
  std::vector<std::string> results;
  // Where it can be undone: the function that does so, and the ids to give it.
  void (*undo)(Roster&, std::string_view) = nullptr;
  std::vector<std::string> undo_ids;
  // Counts the outcomes, so that each is read out and brought into view.
  int cue = 0;

  void clear() { *this = {.cue = cue + 1}; }
  [[nodiscard]] bool empty() const { return faults.empty() && results.empty(); }
};

}  // namespace tallystick
