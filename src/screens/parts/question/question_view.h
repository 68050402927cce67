#pragma once

#include <optional>

#include "screens/parts/question/question.h"
#include "screens/parts/question/stage.h"
#include "ui/page.h"

namespace tallystick {

struct QuestionView {
  std::optional<Question::Action> action;
  // For the screen to fill: a strip, or with `is_tall` a column.
  Rect panel;
  bool is_tall = false;
};

// The stage: the question with its help, the boxes and the keys. It fills the window, and `body` goes on under it.
QuestionView draw_question(Page& page, Stack& body, const Question& question, const StageWishes& wishes = {});

}  // namespace tallystick
