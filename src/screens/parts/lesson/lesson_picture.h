#pragma once

#include "screens/parts/lesson/shown_lesson.h"
#include "ui/page.h"

namespace tallystick {

// With its text alternative. It builds in steps for a few seconds, and the finished picture tells the whole story.
void draw_lesson_picture(Page& page, Stack& stack, const ShownLesson& shown);

}  // namespace tallystick
