#pragma once

#include <optional>

#include "screens/parts/question/question.h"
#include "screens/parts/question/stage.h"

namespace tallystick {

// Of the boxes with their buttons, in a card of that width.
float boxes_height(const Page& page, const Stage& stage, const Question& question, float width);

// `Your answer`, `Check`, `Show me` and `Work it out` in `row`, and the stage's keypad.
std::optional<Question::Action> draw_keys(Page& page, Stage stage, Rect row, const Question& question);

// A small frame has no room for `Work it out` beside the box, so it goes under the stage.
std::optional<Question::Action> draw_grid_offer(Page& page, Stack& body, const Stage& stage, const Question& question);

}  // namespace tallystick
