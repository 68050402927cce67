#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "app/shared.h"
#include "screens/teacher/desk/outcome.h"

namespace tallystick {

// Deletes stored work, for Erase and for the Undo of an import. The roster changes last, so that a job which fails or
// is cut off can be done again.
class DeleteJob {
 public:
  struct Plan {
    std::vector<std::string> documents;
    Store::Edit edit_batches;
    std::function<void(Roster&)> edit_roster;
    // What to tell the teacher once it is done.
    std::string result;
    // As in effect::Replace.
    std::vector<std::string> erased_words;
    // The step that this takes back, where it can be done again.
    const char* undone_step = nullptr;
  };

  void start(Plan plan, Shared& shared);
  void advance(Shared& shared, Outcome& outcome);

  [[nodiscard]] bool running() const { return writing_ != nullptr; }
  [[nodiscard]] WorkProgress progress(const Words& words) const;

 private:
  void write_next(Shared& shared);

  Plan plan_;
  std::size_t asked_ = 0;
  std::shared_ptr<Writing> writing_;
};

}  // namespace tallystick
