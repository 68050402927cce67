// Reading and placing marks on a line, which four skills share.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "learning/skills/parts.h"

namespace tallystick {

// Records hold these values.
enum class OnLine : std::uint8_t { read, place, estimate };

// The givens. A line for estimating has its `parts` only in the lesson.
std::string line_question(OnLine task, const Number& at, Rational from, Rational to, int parts);
OnLine read_or_place(Random& random);

// All but the mistakes that are the skill's own. It gives the line with its ticks.
std::optional<Scale> pose_on_line(Posed& posed);

// How many of its parts the answer is along.
Rational parts_along(const Posed& posed, const Scale& scale);

}  // namespace tallystick
