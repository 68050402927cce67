#pragma once

#include <optional>

#include "screens/parts/question/question.h"
#include "ui/page.h"
#include "ui/pictures/maths_pictures.h"

namespace tallystick {

// A card with the hint, the picture or the words of a step. It takes no room while there is no help. Call it even then,
// so that a screen reader reads the hint when it comes.
std::optional<Question::Action> draw_help(Page& page, Stack& stack, const Help& help, Counting* counting = nullptr);

// Whether the companion has gone over to give the hint or the lesson.
bool has_companion(const Help& help);

}  // namespace tallystick
