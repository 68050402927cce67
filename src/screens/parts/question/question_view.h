#pragma once

#include <optional>

#include "screens/parts/question/question.h"
#include "ui/page.h"

namespace tallystick {

struct QuestionView {
  std::optional<Question::Action> action;
  // Room for counters and the like, under any help: beside the question where the window is wide, and else under it.
  // Fill it, then call body.clear(side).
  Stack side;
};

// The question's card, with `Your answer`, `Check`, the feedback and `Show me`, its help, and the keypad where there is
// room.
QuestionView draw_question(Page& page, Stack& body, const Question& question);

}  // namespace tallystick
