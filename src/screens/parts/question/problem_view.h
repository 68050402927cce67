#pragma once

#include "screens/parts/question/question.h"
#include "ui/page.h"

namespace tallystick {

// As large as fits. A long sum stands in columns where there is room.
void draw_problem(Page& page, const Rect& rect, const Question& question);

// The problem with its answer in a box, once that has been given away. Call it even before then, so that a screen
// reader reads it when it comes.
void draw_stated_answer(Page& page, const Rect& rect, const Help& help);

}  // namespace tallystick
