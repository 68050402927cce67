#pragma once

#include <optional>

#include "screens/parts/question/scene.h"

// The parts of a Scene that are as tall as their words make them.
namespace tallystick {

// It is as tall with the companion as without.
void draw_verdict(Page& page, Stack& stack, const Question& question, Fit fit, bool with_companion = true);

// With `is_help_apart`, a sign takes its place on the screen.
void draw_sentence(Page& page, Stack& stack, const Question& question, Fit fit, bool is_help_apart);

std::optional<Question::Action> draw_help_words(Page& page, Stack& stack, const Question& question, Fit fit);

// Whether all that is left to do is to type the answer that is on show.
bool waits_for_copy(const Question& question);

}  // namespace tallystick
