#include "screens/parts/question/forms.h"

#include <array>

namespace tallystick {

std::string question_text(const Words& words, const Problem& problem) {
  constexpr std::array questions{translatable("How much is {0} plus {1}?"), translatable("How much is {0} minus {1}?"),
                                 translatable("How much is {0} times {1}?"),
                                 translatable("How much is {0} divided by {1}?")};
  return words(questions[static_cast<std::size_t>(problem.operation) - 1], problem.left, problem.right);
}

std::string form_hint(const Words& /*words*/, const Answer& /*miss*/) { return {}; }
std::string form_strategy(const Words& /*words*/, const Problem& /*problem*/) { return {}; }
std::string form_solution(const Words& /*words*/, const Problem& /*problem*/) { return {}; }

}  // namespace tallystick
