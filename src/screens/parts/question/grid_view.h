#pragma once

#include <optional>

#include "screens/parts/lesson/lesson_view.h"
#include "screens/parts/question/question.h"
#include "ui/page.h"
#include "ui/widgets/buttons.h"

namespace tallystick {

// Of an open grid. Where it is tight its squares are smaller, and at its tightest the rows that are not in use fold.
float least_grid_height(const Help& help, Fit fit);
float most_grid_height(const Help& help);
float least_grid_width(const Help& help);
// Of the line under it that gives the answer away.
constexpr float stated_answer_height(Fit fit) { return fit == Fit::roomy ? control_size : picture::icon; }

// As large as fits. `box_flags` go to each square.
std::optional<Question::Action> draw_grid(Page& page, const Rect& rect, const Question& question, unsigned box_flags);

// The same as a picture of the worked steps, on a card, which nobody writes on.
void draw_grid_picture(Page& page, Stack& stack, const Help& help, float room);

// The sheet as that step leaves it.
void paint_worked_steps(Page& page, const Rect& rect, const WorkedSteps& sheet, std::size_t step);

// The control for the method, while a division or a subtraction is on the grid.
std::optional<Question::Action> draw_method_choice(Page& page, Flow& flow, const Question& question);

}  // namespace tallystick
