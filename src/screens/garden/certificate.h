#pragma once

#include "app/shared.h"
#include "learning/garden/garden.h"

namespace tallystick {

// The current pupil's, for a finished bed.
effect::Print certificate(const Shared& shared, const Bed& bed);

}  // namespace tallystick
