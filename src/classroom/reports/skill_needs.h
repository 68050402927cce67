// The misconceptions that a child needs a lesson on, and the questions for that lesson.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "classroom/reports/needs.h"
#include "learning/source.h"

namespace tallystick {

// The strongest first.
std::vector<Need> skill_needs(Sittings sittings, std::int64_t now);

// The question that was last missed, and then others of its stage at which the same misconception could show. One need
// always gives the same.
std::vector<Task> questions_for(const Need& need, std::size_t count);

}  // namespace tallystick
