#pragma once

#include <string>

#include "learning/written/worked_steps.h"

namespace tallystick {

// For a worksheet. Neither holds anything but numbers and signs, so neither needs escaping.

// The problem with a place for each number that is asked for, or in a key with those numbers.
std::string problem_html(const Problem& problem, bool as_key);
// Squares to work it in, with the problem set out on them. Empty where it needs none.
std::string squared_paper_html(const Problem& problem, DivisionLayout layout);

}  // namespace tallystick
