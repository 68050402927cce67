#pragma once

#include <string>

#include "app/words/words.h"
#include "learning/sitting.h"

namespace tallystick {

// What is said about a problem that depends on its form.

// `How much is 6 times 7?`
std::string question_text(const Words& words, const Problem& problem);

// These lead from a problem to its calculation, and are empty where the two are the same.
// After a miss.
std::string form_hint(const Words& words, const Answer& miss);
// Beside its picture.
std::string form_strategy(const Words& words, const Problem& problem);
// With the answer.
std::string form_solution(const Words& words, const Problem& problem);

}  // namespace tallystick
