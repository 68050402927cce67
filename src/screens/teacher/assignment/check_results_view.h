#pragma once

#include <cstddef>

#include "screens/teacher/desk/desk_view.h"

// What the page has where its assignment is a check.
namespace tallystick {

// The class's average, and its most missed facts. Nothing until somebody has finished.
void draw_check_summary(DeskView& view, Stack& stack, const ClassReport& report, std::size_t assignment);
// Nothing where the pupil has none.
void draw_scores_over_time(DeskView& view, Stack& stack, const ClassReport& report, const PupilReport& pupil,
                           std::size_t assignment);

}  // namespace tallystick
