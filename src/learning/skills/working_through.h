// Steps that suit any calculation or equation.
#pragma once

#include "learning/skills/skill.h"

namespace tallystick {

// One operation a step, in their order. In an equation, each operation round the gap is undone.
void work_through(Posed& posed);

// Its line, with a ring round the operation that comes first.
Ringed first_operation_ringed(const Expression& calculation);

}  // namespace tallystick
