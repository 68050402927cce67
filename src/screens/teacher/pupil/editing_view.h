#pragma once

#include "screens/teacher/desk/desk_view.h"
#include "screens/teacher/pupil/pupil_page.h"

namespace tallystick {

using PupilView = PageView<PupilPage>;

void draw_name_and_class(PupilView& view, Stack& stack, const Pupil& pupil);
void draw_days_of_work(PupilView& view, Stack& stack, const ClassReport& report);
// The page's question, with the pupils that may be its answer.
void draw_question(PupilView& view, Stack& stack, const Pupil& pupil);

}  // namespace tallystick
