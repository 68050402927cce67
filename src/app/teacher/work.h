#pragma once

#include <string>
#include <vector>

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
  // The pupils that an import has just added, so that it can be undone.
  std::vector<std::string> imported;
  // Counts the outcomes, so that each is read out and brought into view.
  int cue = 0;

  void clear() { *this = {.cue = cue + 1}; }
  [[nodiscard]] bool empty() const { return faults.empty() && results.empty(); }
};

}  // namespace tallystick
