#pragma once

#include <cstddef>
#include <vector>

#include "classroom/report.h"

namespace tallystick {

inline constexpr std::size_t worksheet_length = 24;

// The pupil's trouble, each up to twice, mixed with facts that they have met so that the page is not all hard.
// Where that leaves room, it is filled with the operation that they, or else their class, work on most.
std::vector<Problem> make_worksheet(const ClassReport& report, const PupilReport& pupil, Random& random);

// The operation that the class has been asked most lately, and multiplication where it has been asked nothing.
Operation main_operation(const ClassReport& report);

}  // namespace tallystick
