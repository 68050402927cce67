#include "screens/parts/question/forms.h"

#include <array>

namespace tallystick {

std::size_t question_kind(const Drill& drill) {
  if (drill.bonds) return 2;
  if (drill.forms.empty()) return 0;
  return drill.forms.front() == Form::with_remainder ? 3 : 1;
}

void set_question_kind(Link& link, std::size_t kind) {
  for (const QuestionKind& other : question_kinds) link.remove(other.parameter);
  if (kind > 0) link.set(question_kinds[kind].parameter, question_kinds[kind].value);
}

std::string question_text(const Words& words, const Problem& problem) {
  constexpr std::array plain{translatable("How much is {0} plus {1}?"), translatable("How much is {0} minus {1}?"),
                             translatable("How much is {0} times {1}?"),
                             translatable("How much is {0} divided by {1}?")};
  constexpr std::array left_missing{translatable("What plus {0} is {1}?"), translatable("What minus {0} is {1}?"),
                                    translatable("What times {0} is {1}?"),
                                    translatable("What divided by {0} is {1}?")};
  constexpr std::array right_missing{translatable("{0} plus what is {1}?"), translatable("{0} minus what is {1}?"),
                                     translatable("{0} times what is {1}?"),
                                     translatable("{0} divided by what is {1}?")};
  const std::size_t sign = static_cast<std::size_t>(problem.operation) - 1;
  if (problem.form == Form::left_missing) return words(left_missing[sign], problem.right, problem.result());
  if (problem.form == Form::right_missing) return words(right_missing[sign], problem.left, problem.result());
  return words(plain[sign], problem.left, problem.right);
}

std::string form_hint(const Words& words, const Answer& miss) {
  if (!miss.problem.has_blank()) return {};
  Problem tried = miss.problem.in_form(Form::plain);
  (miss.problem.form == Form::left_missing ? tried.left : tried.right) =
      miss.response <= largest_operand ? static_cast<int>(miss.response) : -1;
  if (!is_legal(tried)) return words("Put your number in the gap. Does that make {0}?", miss.problem.result());
  // TRANSLATORS: {0} is a sum such as "6 × 8".
  return words("With your number, {0} makes {1}. It must make {2}.", display_text(tried), tried.result(),
               miss.problem.result());
}

std::string form_strategy(const Words& words, const Problem& problem) {
  if (problem.form == Form::with_remainder)
    return words("Make as many groups of {0} as you can. The remainder is what is left over.", problem.right);
  if (!problem.has_blank()) return {};
  // By the sign of the calculation.
  constexpr std::array strategies{
      translatable("You know both parts. Work out {0} + {1} to find the whole."),
      translatable("You know the whole and one part. Work out {0} − {1} to find the other."),
      translatable("The parts are equal. Work out {0} × {1} to find the whole."),
      translatable("The parts are equal. Work out {0} ÷ {1} to find one of them.")};
  const Problem calculation = problem.calculation();
  return words(strategies[static_cast<std::size_t>(calculation.operation) - 1], calculation.left, calculation.right);
}

std::string form_solution(const Words& words, const Problem& problem) {
  if (problem.form == Form::with_remainder) {
    return words.plural("So {0} group of {1} makes {2}, with {3} left over.",
                        "So {0} groups of {1} make {2}, with {3} left over.", problem.result(), problem.right,
                        problem.left - problem.remainder(), problem.remainder());
  }
  return problem.has_blank() ? words("The missing number is {0}.", problem.answer()) : "";
}

}  // namespace tallystick
