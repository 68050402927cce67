#pragma once

#include <vector>

#include "classroom/reports/groups.h"
#include "screens/teacher/desk/desk_view.h"
#include "screens/teacher/friday/friday_page.h"

namespace tallystick {

using FridayView = PageView<FridayPage>;

// A line for each pupil.
void draw_week(FridayView& view, Stack& stack, const ClassReport& report, const std::vector<SmallGroup>& groups);
// The whole of one group's page.
void draw_group(FridayView& view, Stack& stack, const ClassReport& report, const std::vector<SmallGroup>& groups,
                std::size_t number);

}  // namespace tallystick
