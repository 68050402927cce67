#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "classroom/reports/report.h"

namespace tallystick {

// Of facts. Long problems take more room.
inline constexpr std::size_t worksheet_length = 24;

// The pupil's trouble, each up to twice, mixed with facts that they have met so that the page is not all hard.
// Where that leaves room, it is filled from their step of the path and those below. Off the path, it is filled with
// the operation that they work on most, up to the hardest step that they have met, and with problems like their own.
std::vector<Problem> make_worksheet(const ClassReport& report, const PupilReport& pupil, Random& random);

// The operation that the class has been asked most lately, and multiplication where it has been asked nothing.
Operation main_operation(const ClassReport& report);
// The same for one pupil, and the class's where they have been asked nothing.
Operation main_operation(const ClassReport& report, const PupilReport& pupil);

// The pupil's step. For one with no work, it is where their plan begins, or else the middle step of the class.
std::optional<int> working_step(const ClassReport& report, const PupilReport& pupil);

// Adds long problems until there are `wanted`, where that many can be found. Each has numbers as long as those of one
// of the `models`, and no larger.
void add_similar(std::vector<Problem>& problems, const std::vector<Problem>& models, std::size_t wanted,
                 std::optional<Cause> to_show, Random& random);

// One that needs room for working. A worksheet has these first.
bool is_long_problem(const Problem& problem);
// The rows of squares that it gets, which is none where it is not worked in columns.
int working_rows(const Problem& problem);

}  // namespace tallystick
