// Comparing numbers, which four skills share. The givens are a Comparing, and then two or three numbers.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "learning/skills/parts.h"

namespace tallystick {

// Records hold these values.
enum class Comparing : std::uint8_t { sign, greatest, least };

// Two numbers get a sign between them. Of three, the greatest or the least is asked for.
std::string comparison_of(Random& random, std::vector<Number> numbers);

// Sets the question and its answer. It gives the numbers, or none where there is no such question.
std::vector<Number> pose_comparison(Posed& posed);

// What a child would answer, to whom each number seems as large as `seems` says.
void misleads_by(Posed& posed, Misconception cause, const std::function<Rational(const Number&)>& seems);

// The last step. `alike` are the numbers in a form that is easy to compare.
void put_in_order(Posed& posed, Sentence says, std::vector<Number> alike);

// The lesson, its chart and the steps, for whole numbers and decimals.
void compare_by_columns(Posed& posed, const std::vector<Number>& numbers);

// One under another, each cut into its own parts.
Bars fraction_wall(const std::vector<Number>& numbers);

}  // namespace tallystick
