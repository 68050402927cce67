#pragma once

#include <optional>

#include "learning/sitting.h"
#include "learning/written/mistakes.h"
#include "learning/written/worked_steps.h"

namespace tallystick {

// Where the working of a wrong answer first went wrong.
struct Slip {
  CellName cell;
  std::optional<Cause> cause;
  // What was to be worked out there, where getting that wrong is the cause.
  std::optional<Problem> fact;
  // Whether a carry was to be added to that.
  bool has_carry = false;
};

// Nothing where the grid was not used, or does not account for the miss.
std::optional<Slip> find_slip(const Answer& miss);

}  // namespace tallystick
