#include "learning/check/check_score.h"

#include <algorithm>
#include <limits>

#include "core/link.h"
#include "core/typed_number.h"
#include "learning/digits.h"

namespace tallystick {
namespace {

// 0 where its value is no number, as `off` is not.
std::optional<int> number_in(std::string_view terms, std::string_view name) {
  const Link link = parse_link(terms);
  const auto text = link.get(name);
  return text ? std::optional(number_in_range(*text, 0, std::numeric_limits<int>::max()).value_or(0)) : std::nullopt;
}

CheckTerms read_terms(std::string_view text) {
  const int seconds = number_in(text, "seconds").value_or(usual_check_seconds);
  return {.warm_up = number_in(text, "warmup").value_or(0),
          .questions = std::max(number_in(text, "questions").value_or(check_length), 1),
          .seconds = seconds > 0 ? std::optional(seconds) : std::nullopt,
          .draw = number_in(text, "draw").value_or(0)};
}

}  // namespace

std::string TakenCheck::next_terms() const {
  std::string text = "warmup=" + std::to_string(terms.warm_up) + "&questions=" + std::to_string(terms.questions) +
                     "&seconds=" + (terms.seconds ? std::to_string(*terms.seconds) : "off") +
                     "&draw=" + std::to_string(terms.draw);
  return answers.empty() ? text : text + "&after=" + std::to_string(answers.size());
}

std::span<const Answer> TakenCheck::counted() const {
  const auto rest = std::span(answers).subspan(std::min(answers.size(), static_cast<std::size_t>(terms.warm_up)));
  return rest.first(std::min(rest.size(), static_cast<std::size_t>(terms.questions)));
}

int TakenCheck::score() const { return static_cast<int>(std::ranges::count_if(counted(), &Answer::is_right)); }

std::vector<TakenCheck> checks_taken(Sittings sittings, std::int64_t now) {
  std::vector<TakenCheck> checks;
  for (const Sitting* sitting : in_order(sittings, now)) {
    if (sitting->activity != Activity::check || sitting->answers.empty()) continue;
    const CheckTerms terms = read_terms(sitting->terms);
    const auto begun = terms.draw == 0 ? checks.end() : std::ranges::find(checks, terms, &TakenCheck::terms);
    TakenCheck& check = begun == checks.end() ? checks.emplace_back(TakenCheck{terms}) : *begun;
    // Two tabs may have gone on with one check. Of two answers to a question, the one given first stands.
    auto place = static_cast<std::size_t>(number_in(sitting->terms, "after").value_or(0));
    for (const Answer& answer : sitting->answers) {
      if (place >= check.answers.size()) {
        check.answers.push_back(answer);
      } else if (answer.when < check.answers[place].when) {
        check.answers[place] = answer;
      }
      ++place;
    }
  }
  return checks;
}

bool was_cut_off(const Answer& answer) {
  return answer.timed_out && (answer.blank || digit_count(answer.response) < digit_count(answer.problem.answer()));
}

}  // namespace tallystick
