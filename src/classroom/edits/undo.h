#pragma once

#include <string>
#include <vector>

#include "classroom/record/record.h"

namespace tallystick {

// Takes back one step at the desk: an edit, or an import of a list, hand-ins or a backup.
class Undo {
 public:
  // Adds what the step changed in the roster. A step may have several parts.
  void note(const Roster& before, const Roster& after);
  // Call it before `arriving` is merged into `stored`. Only an import brings batches.
  void note(const std::vector<Batch>& stored, const std::vector<Batch>& arriving);

  // Puts back each value that has not been changed again since. These are new edits, so they survive merging.
  void take_back(Roster& roster) const;
  // Each of these documents must be rewritten, not merged, with its batches as take_back() leaves them.
  [[nodiscard]] std::vector<std::string> documents() const;
  void take_back(std::vector<Batch>& stored) const;

  [[nodiscard]] bool empty() const { return changed_.empty() && arrivals_.empty(); }

 private:
  struct Arrival {
    std::string first_pupil;
    std::vector<std::string> new_ids;
    // The latest first.
    std::vector<Batch> replaced;
  };

  // The values that changed, as they were after, and those of them that were there before.
  Roster changed_;
  Roster before_;
  std::vector<Arrival> arrivals_;
};

}  // namespace tallystick
