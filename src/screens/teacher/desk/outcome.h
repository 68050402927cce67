#pragma once

#include <string>
#include <vector>

#include "app/events.h"
#include "classroom/edits/undo.h"

namespace tallystick {

// How far a piece of long work has come.
struct WorkProgress {
  std::string name;
  int done = 0;
  int whole = 1;
};

// One whom a restore left out, because they were erased on this device.
struct ErasedInFile {
  ChosenFile file;
  Pupil pupil;
};

// What came of the last thing that the teacher did.
struct Outcome {
  std::vector<std::string> faults;
  std::vector<std::string> results;
  // Of a drop: who came in and who did not, and the files that held no work.
  std::vector<std::string> roll_call;
  std::vector<std::string> skipped;
  Undo undo;
  std::vector<ErasedInFile> erased;
  // Counts the outcomes, so that each is read out and brought into view.
  int attention_count = 0;

  void clear() { *this = {.attention_count = attention_count + 1}; }
  [[nodiscard]] bool empty() const { return faults.empty() && results.empty() && skipped.empty(); }
};

}  // namespace tallystick
