#pragma once

#include <optional>

#include "screens/parts/question/question.h"
#include "ui/page.h"

namespace tallystick {

// The height of the question's working grid, with squares as small as they may be.
float least_grid_height(const Page& page, const Question& question);
// The grid, if it is open. It is as tall as `room`, as far as the sizes of its squares allow. `box_flags` go to each.
std::optional<Question::Action> draw_grid(Page& page, Stack& stack, const Question& question, float room,
                                          unsigned box_flags);
// The same as a picture of the worked steps, on a card, which nobody writes on.
void draw_grid_picture(Page& page, Stack& stack, const Help& help, float room);
// The control for the layout of a division, while one is on the grid.
std::optional<Question::Action> draw_layout_choice(Page& page, Stack& stack, const Question& question);

}  // namespace tallystick
