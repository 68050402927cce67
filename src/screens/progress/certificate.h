#pragma once

#include "app/shared.h"
#include "learning/garden/garden.h"
#include "learning/skills/skill.h"

namespace tallystick {

// The current pupil's, for a finished bed.
effect::Print certificate(const Shared& shared, const Bed& bed);
// And for a skill whose every stage is passed.
effect::Print certificate(const Shared& shared, const Skill& skill);

}  // namespace tallystick
