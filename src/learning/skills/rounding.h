// Rounding, which two skills share.
#pragma once

#include "learning/skills/parts.h"

namespace tallystick {

// A half goes up. The unit is a power of ten.
Rational rounded(Rational number, Rational unit);

// All but what it asks. The givens are the number, and the power of ten that it is rounded to.
bool pose_rounding(Posed& posed);

}  // namespace tallystick
