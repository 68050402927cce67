// The questions of a worksheet.
#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "learning/skills/skill_drill.h"

namespace tallystick {

inline constexpr std::size_t skill_sheet_length = 14;

// A teacher's whole list, or else each skill's stages from the first to the last.
std::vector<Task> sheet_of(const SkillChoice& choice, Random& random);

// The latest few skills that a child has met, at their own stage. There is at least one.
std::vector<Task> sheet_of(std::span<const SkillStanding> met, Random& random);

}  // namespace tallystick
