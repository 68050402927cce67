#pragma once

#include "screens/teacher/desk/desk_view.h"

namespace tallystick {

// A row for each skill that anybody has been asked, with a square for each pupil. Nothing where there is none.
void draw_class_skills(DeskView& view, Stack& stack, const ClassReport& report);

}  // namespace tallystick
