#include "screens/parts/skills/skill_words.h"

#include <array>

#include "app/links/link_values.h"
#include "app/words/maths_words.h"
#include "core/utf8.h"
#include "learning/skills/parts.h"
#include "screens/parts/question/forms.h"
#include "screens/parts/skills/number_words.h"

namespace tallystick {
namespace {

std::string worded(const Words& words, const Sentence& sentence,
                   std::string (*word_line)(const Words&, std::string_view)) {
  if (sentence.english == nullptr) return {};
  std::array<std::string, 5> values;
  for (std::size_t i = 0; i < sentence.values.size(); ++i) {
    const std::string_view value = sentence.values[i];
    values.at(i) = value.starts_with('#') ? spelled_number(words, parse_typed_number(value.substr(1)).value)
                                          : word_line(words, value);
  }
  return words(sentence.english, values[0], values[1], values[2], values[3], values[4]);
}

}  // namespace

std::string shown_sentence(const Words& words, const Sentence& sentence) { return worded(words, sentence, shown_line); }

std::string spoken_sentence(const Words& words, const Sentence& sentence) {
  return worded(words, sentence, spoken_line);
}

std::string question_text(const Words& words, const Posed& posed, bool is_spoken) {
  Sentence asks = posed.asks;
  if (asks.english == nullptr) {
    if (const std::optional<Problem> problem = as_problem(posed.question)) return question_text(words, *problem);
    const bool is_equation = posed.question.kind == Expression::Kind::equals;
    asks = is_equation ? sentence("Fill in {0}", posed.question) : sentence("Work out {0}", posed.question);
  }
  std::string text;
  for (const char* english : posed.story)
    text.append(worded(words, {english, asks.values}, is_spoken ? spoken_line : shown_line)).append(" ");
  return text + worded(words, asks, is_spoken ? spoken_line : shown_line);
}

std::string try_text(const Words& words, const SkillTry& tried) {
  const Posed posed = pose(SkillItem::read(tried.item).value_or(SkillItem()));
  const Number response = read_response(tried.response).value_or(Number());
  if (posed.is_calculation() || posed.shown.size() > blank_symbol.size())
    return shown_line(words, line_with(posed, response));
  // TRANSLATORS: A question, and what a child answered.
  return words("“{0}” Answered: {1}", question_text(words, posed), shown_line(words, response_line(posed, response)));
}

std::string level_name(const Words& words, int level, bool by_year) {
  // TRANSLATORS: A year of England's schools.
  if (by_year) return words("Year {0}", level + 1);
  return level == 0 ? words("Kindergarten") : words("Grade {0}", level);
}

std::string left_out_text(const Words& words, std::string_view typed, const OwnQuestion& question) {
  const std::string name = shortened(typed);
  if (std::holds_alternative<Number>(question)) return words("{0} is left out: there is nothing to work out.", name);
  const auto* fault = std::get_if<ExpressionFault>(&question);
  if (fault == nullptr) return {};
  switch (*fault) {
    case ExpressionFault::too_long:
      return words("{0} is left out: the limits are {1} characters and {2} levels of brackets.", name,
                   longest_expression, deepest_brackets);
    case ExpressionFault::too_large:
      return problem_fault_text(words, typed, ProblemFault::too_large);
    case ExpressionFault::zero_divisor:
      return problem_fault_text(words, typed, ProblemFault::zero_divisor);
    case ExpressionFault::no_single_answer:
      return words("{0} is left out: it needs one “=”, one “?” and exactly one answer.", name);
    case ExpressionFault::unreadable:
      break;
  }
  return words("{0} is left out: write each question like 6x7, 3/4 + 1/8 or 25% of 80.", name);
}

std::string stage_text(const Words& words, const Skill& skill, int stage, bool is_finished) {
  return is_finished ? words("Every stage passed") : words("Stage {0} of {1}", stage, skill.stages());
}

}  // namespace tallystick
