#pragma once

#include <memory>
#include <string>
#include <vector>

#include "app/shared.h"
#include "classroom/codes/bundle.h"
#include "screens/teacher/desk/outcome.h"

namespace tallystick {

// A file that the teacher chose, or one hand-in out of it.
struct Incoming {
  ChosenFile file;
  std::shared_ptr<const PackedHandIn> packed;

  // For messages.
  [[nodiscard]] std::string name() const;
};

// Gives the bundle's hand-ins, and tells of the rest. `file` has no handle where the bundle is pasted text.
std::vector<Incoming> unpack(Bundle bundle, const ChosenFile& file, const Shared& shared, Outcome& outcome);
// `came_in` are ids.
std::vector<std::string> roll_call(const std::vector<std::string>& came_in, const Shared& shared);

}  // namespace tallystick
