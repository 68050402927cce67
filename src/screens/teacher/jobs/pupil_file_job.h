#pragma once

#include <string>

#include "app/shared.h"
#include "screens/teacher/desk/outcome.h"

namespace tallystick {

// Saves the file that gives a pupil their record back.
class PupilFileJob {
 public:
  void start(std::string pupil, Shared& shared);
  void advance(Shared& shared, Outcome& outcome);

  [[nodiscard]] bool running() const { return history_.requested(); }

 private:
  std::string pupil_;
  History history_;
};

}  // namespace tallystick
