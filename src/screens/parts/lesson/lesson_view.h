#pragma once

#include <optional>

#include "screens/parts/lesson/shown_lesson.h"
#include "ui/page.h"
#include "ui/pictures/maths_pictures.h"

namespace tallystick {

// A card with the lesson, or its picture alone. It takes no room while there is none. Call it even then, so that a
// screen reader reads a lesson when it comes.
std::optional<ShownLesson::Replay> draw_lesson(Page& page, Stack& stack, const std::optional<ShownLesson>& shown,
                                               Counting* counting = nullptr);

}  // namespace tallystick
