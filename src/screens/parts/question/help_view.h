#pragma once

#include <optional>

#include "screens/parts/lesson/lesson_view.h"
#include "screens/parts/question/question.h"
#include "ui/page.h"

namespace tallystick {

// The hint and the words of a step. They take no room while there are none. Call it even then, so that a screen reader
// reads them when they come.
void draw_hint(Page& page, Stack& stack, const Help& help, Fit fit);

// `Previous step` and `Next step`, or the way from a picture to the steps.
bool has_step_buttons(const Help& help, const SkillQuestion* skill = nullptr);
std::optional<Question::Action> draw_step_buttons(Page& page, Rect row, const Help& help,
                                                  const SkillQuestion* skill = nullptr);

// The least height of the help's pictures, which is 0 where there are none.
float least_pictures_height(const Page& page, const Question& question, float width, Fit fit);
std::optional<Question::Action> draw_help_pictures(Page& page, Rect rect, const Question& question, Fit fit);

// Whether the companion has gone over to give the hint or the lesson.
bool has_companion(const Help& help);

}  // namespace tallystick
