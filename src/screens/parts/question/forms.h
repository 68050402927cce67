#pragma once

#include <array>
#include <cstddef>
#include <string>
#include <string_view>

#include "app/words/words.h"
#include "core/drill.h"
#include "core/link.h"
#include "learning/sitting.h"

namespace tallystick {

// A way to ask that a control offers, and the parameter that sets it in a link.
struct QuestionKind {
  const char* name;
  std::string_view parameter;
  std::string_view value;
};

inline constexpr std::array question_kinds{QuestionKind{translatable("Usual"), "", ""},
                                           QuestionKind{translatable("Missing numbers"), "missing", "1"},
                                           QuestionKind{translatable("Number bonds"), "bonds", "10"},
                                           QuestionKind{translatable("Remainders"), "remainders", "1"}};

// Positions in `question_kinds`.
std::size_t question_kind(const Drill& drill);
void set_question_kind(Link& link, std::size_t kind);

// What is said about a problem that depends on its form.

// `How much is 6 times 7?`
std::string question_text(const Words& words, const Problem& problem);

// These lead from a problem to its calculation, and are empty for a plain one.
// After a miss.
std::string form_hint(const Words& words, const Answer& miss);
// Beside its picture.
std::string form_strategy(const Words& words, const Problem& problem);
// With the answer.
std::string form_solution(const Words& words, const Problem& problem);

}  // namespace tallystick
