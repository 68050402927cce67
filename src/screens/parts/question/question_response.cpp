// Reading a response from the boxes or the grid.
#include <algorithm>
#include <utility>

#include "app/voice.h"
#include "core/typed_number.h"
#include "core/utf8.h"
#include "screens/parts/question/question.h"

namespace tallystick {

std::optional<Working::Result> Question::take_typed(Shared& shared) {
  if (problem.form == Form::with_remainder) {
    const QuotientText parts = split_at_remainder(entry.typed);
    if (!parts.remainder.empty()) typed_remainder = parts.remainder;
    entry.typed = std::string(parts.quotient);
  }
  focus = Focus::answer;
  const auto number = entry.take(shared);
  return number ? std::optional(Working::Result{*number}) : std::nullopt;
}

std::optional<Working::Result> Question::take_response(Shared& shared) {
  // All of `3 r 2` may be typed in either box.
  if (!split_at_remainder(typed_remainder).remainder.empty()) entry.typed = std::exchange(typed_remainder, {});
  const bool is_from_grid =
      entry.typed.empty() && help.grid &&
      (focus == Focus::grid || grid_has_news_ || (!typed_remainder.empty() && help.grid->has_writing()));
  std::optional<Working::Result> response = is_from_grid ? help.grid->finish() : take_typed(shared);
  if (is_from_grid && response && response->was_alone) {
    focus = Focus::grid;
  } else if (is_from_grid) {
    const bool was_shown = response && response->number == problem.answer() && !help.grid->has_writing();
    focus = was_shown ? Focus::answer : Focus::grid;
    if (!response || !help.grid->has_writing()) {
      entry.feedback.give(was_shown ? prompt(shared.words) : shared.words("Fill in the squares of the answer first."),
                          Mood::neutral, shared.now);
      say(shared, entry.feedback.text);
      return std::nullopt;
    }
  }
  if (!response || trim(typed_remainder).empty()) return response;

  NumberEntry second{std::exchange(typed_remainder, {}), entry.feedback};
  if (const auto remainder = second.take(shared)) {
    // No remainder is as large as this, so one that is cut down to it stays wrong.
    response->remainder = static_cast<int>(std::min<std::int64_t>(*remainder, largest_operand));
    return response;
  }
  entry = {is_from_grid ? "" : std::to_string(response->number), second.feedback};
  focus = Focus::remainder;
  return std::nullopt;
}

Answer Question::answer_of(const Working::Result& response, const Shared& shared) const {
  const Unfinished tried = so_far(shared);
  const Timer clock = gets_one_try ? shared.timer : Timer{since};
  const double taken = shared.now.active_milliseconds - clock.started;
  return {
      .problem = problem,
      .response = response.number,
      .attempt = tried.misses + 1,
      .milliseconds = static_cast<int>(std::clamp<double>(taken, 1, clock.length.value_or(longest_try_milliseconds))),
      .when = shared.now.unix_seconds,
      .support = tried.support,
      .remainder = response.remainder,
      .cells = help.grid && help.grid->has_writing() && has_working(problem) ? help.grid->rows()
                                                                             : std::vector<WrittenRow>()};
}

Answer Question::give_up(bool timed_out, const Shared& shared) const {
  const TypedNumber typed = parse_typed_number(timed_out ? entry.typed : "");
  Answer answer = answer_of({typed.fault ? 0 : typed.value}, shared);
  answer.timed_out = timed_out;
  answer.blank = typed.fault.has_value();
  return answer;
}

std::optional<Answer> Question::pick(const SkillQuestion::Pick& picked, Shared& shared) {
  const bool is_choice = skill && skill->answering == SkillQuestion::Answering::one_tap;
  if (!is_tapped() || (is_choice && shared.now.active_milliseconds - since < double_press_milliseconds))
    return std::nullopt;
  entry.typed = picked.typed;
  return picked.submits ? check(shared) : std::nullopt;
}

std::optional<Answer> Question::check(Shared& shared) {
  const bool may_be_second_press =
      gets_one_try ? shared.now.active_milliseconds - shared.timer.started < double_press_milliseconds
                   : entry.feedback.is_verdict();
  // An empty `Remainder` beside a quotient that was kept may be meant as 0.
  const bool may_mean_zero = focus == Focus::remainder && problem.remainder() == 0 &&
                             shared.now.active_milliseconds - since > double_press_milliseconds;
  const bool is_empty = entry.typed.empty() && typed_remainder.empty() && !grid_has_news_;
  if ((is_empty || (holds_old_part_ && !may_mean_zero)) && may_be_second_press) {
    // The box takes the focus again.
    ++entry.feedback.attention_count;
    return std::nullopt;
  }
  if (is_empty && states_answer()) {
    focus = Focus::answer;
    entry.feedback.give(prompt(shared.words), Mood::neutral, shared.now);
    say(shared, entry.feedback.text);
    return std::nullopt;
  }
  if (skill) {
    std::optional<SkillTry> tried = skill->take(entry, withholds_help, shared);
    if (!tried) return std::nullopt;
    Answer answer = answer_of({}, shared);
    answer.problem = no_problem;
    answer.skill = std::move(*tried);
    return answer;
  }
  const std::string beside_grid = entry.typed.empty() ? typed_remainder : "";
  const auto response = take_response(shared);
  if (!response) return std::nullopt;
  grid_has_news_ = false;
  // A slip elsewhere on the grid does not cost a right remainder.
  typed_remainder = focus == Focus::grid && response->remainder == problem.remainder() ? beside_grid : "";
  holds_old_part_ = !typed_remainder.empty();
  return answer_of(*response, shared);
}

}  // namespace tallystick
