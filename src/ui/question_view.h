#pragma once

#include <optional>
#include <string>

#include "app/question.h"
#include "ui/page.h"

namespace tallystick {

// What is asked: drawn large, and said in a status line.
struct Prompt {
  // Multi-digit problems are set in columns. Without a problem, `large` is drawn.
  std::optional<Problem> problem;
  std::string large;
  std::string sentence;
};

Prompt prompt_for(const Words& words, const Problem& problem);

struct QuestionView {
  std::optional<Question::Action> action;
  // Room for help, counters and the like: beside the question where the window is wide, and else under it. Fill it,
  // then call body.clear(side).
  Stack side;
};

// The question's card, with `Your answer`, `Check` and the feedback, and the keypad where there is room.
QuestionView draw_question(Page& page, Stack& body, const Prompt& prompt, const NumberEntry& entry);

// Gives the box's new text.
std::optional<std::string> draw_keypad(Page& page, const Rect& rect, const std::string& typed);

}  // namespace tallystick
