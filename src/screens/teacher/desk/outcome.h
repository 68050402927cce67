#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "app/events.h"
#include "app/words/words.h"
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

// What an Undo says that it undoes.
namespace step {
// TRANSLATORS: This and the next eleven follow "Undo" or "Redo".
inline constexpr const char* import = translatable("the import");
inline constexpr const char* list = translatable("the class list");
inline constexpr const char* renaming = translatable("the renaming");
inline constexpr const char* removal = translatable("the removal");
inline constexpr const char* merging = translatable("the merge");
inline constexpr const char* separating = translatable("the separation");
inline constexpr const char* giving = translatable("the move of the work");
inline constexpr const char* returning = translatable("the return");
inline constexpr const char* change_of_class = translatable("the change of class");
inline constexpr const char* assigning = translatable("the assignment");
inline constexpr const char* new_pictures = translatable("the new pictures");
inline constexpr const char* lesson = translatable("the lesson");
}  // namespace step

// What came of the last thing that the teacher did.
struct Outcome {
  std::vector<std::string> faults;
  std::vector<std::string> results;
  // Of a drop: who came in and who did not, and the files that held no work.
  std::vector<std::string> roll_call;
  std::vector<std::string> skipped;
  // Once the step is undone, `undo` takes back the undoing.
  Undo undo;
  const char* step = nullptr;
  bool is_undone = false;
  std::vector<ErasedInFile> erased;
  // Counts the outcomes, so that each is read out and brought into view.
  int attention_count = 0;

  [[nodiscard]] bool is_of(std::string_view one_step) const { return step != nullptr && step == one_step; }
  // It alone stores work, and waits until that is saved.
  [[nodiscard]] bool is_of_import() const { return is_of(step::import); }
  void clear() { *this = {.attention_count = attention_count + 1}; }
  [[nodiscard]] bool empty() const { return faults.empty() && results.empty() && skipped.empty(); }
};

}  // namespace tallystick
