#pragma once

#include <cstddef>
#include <vector>

#include "classroom/reports/report.h"

namespace tallystick {

// Of facts. Long problems take more room.
inline constexpr std::size_t worksheet_length = 24;

// The pupil's trouble, each up to twice, mixed with facts that they have met so that the page is not all hard.
// Where that leaves room, it is filled with the operation that they, or else their class, work on most.
std::vector<Problem> make_worksheet(const ClassReport& report, const PupilReport& pupil, Random& random);

// The operation that the class has been asked most lately, and multiplication where it has been asked nothing.
Operation main_operation(const ClassReport& report);
// The same for one pupil, and the class's where they have been asked nothing.
Operation main_operation(const ClassReport& report, const PupilReport& pupil);

// One that needs room for working. A worksheet has these first.
bool is_long_problem(const Problem& problem);
// The rows of squares that it gets, which is none where it is not worked in columns.
int working_rows(const Problem& problem);

}  // namespace tallystick
