#include "screens/parts/question/question.h"

#include <algorithm>
#include <array>

#include "app/voice.h"
#include "core/match.h"

namespace tallystick {
namespace {

constexpr double longest_try_milliseconds = 3'600'000;

}  // namespace

void Question::ask(const Problem& next, Shared& shared) {
  is_typing = false;
  put_up(next, shared);
}

void Question::ask_to_type(int number, Shared& shared) {
  is_typing = true;
  put_up({Operation::add, number, 0}, shared);
}

void Question::put_up(const Problem& next, Shared& shared) {
  const bool just_praised =
      entry.feedback.mood == Mood::good && entry.feedback.given_at == shared.now.active_milliseconds;
  if (!just_praised) entry.feedback.give("", Mood::neutral, shared.now);
  entry.typed.clear();
  problem = next;
  help = {};
  attempt = 1;
  since = shared.now.active_milliseconds;
  say(shared, (just_praised ? entry.feedback.text + " " : "") + text(shared.words));
}

void Question::show_step(Help::ShowStep request, Shared& shared) {
  const bool had_step = help.step().has_value();
  help.show(request);
  say(shared, help.step_text(shared.words));
  // The button that led to either end is gone, so the box takes the focus.
  const bool went_back_to_first = request.step == 0 && had_step;
  if (went_back_to_first || request.step + 1 >= help.work().steps.size())
    entry.feedback.give("", Mood::neutral, shared.now);
}

std::optional<Answer> Question::check(Shared& shared) {
  const auto response = entry.take(shared);
  if (!response) return std::nullopt;

  const double taken = std::clamp(shared.now.active_milliseconds - since, 1.0, longest_try_milliseconds);
  const Answer answer{problem, *response, attempt, help.is_on_show() ? 0 : static_cast<int>(taken),
                      shared.now.unix_seconds};
  ++attempt;
  since = shared.now.active_milliseconds;
  if (answer.is_right()) {
    entry.feedback.give(shared.words("Very good!"), Mood::good, shared.now);
    play(shared, Chime::right);
  } else {
    entry.feedback.give(shared.words("No. Please try again."), Mood::bad, shared.now);
    play(shared, Chime::wrong);
    if (!is_typing) help.note_miss(answer);
    std::string spoken = entry.feedback.text;
    for (const std::string& more : {help.hint_text(shared.words), help.step_text(shared.words), text(shared.words)}) {
      if (!more.empty()) spoken += " " + more;
    }
    say(shared, spoken);
  }
  return answer;
}

std::optional<Answer> Question::update(const Action& action, Shared& shared) {
  std::optional<Answer> answer;
  match(
      action, [&](const entry::Edit& edit) { entry.typed = edit.text; }, [&](entry::Submit) { answer = check(shared); },
      [&](Help::ShowStep request) { show_step(request, shared); });
  return answer;
}

std::string Question::text(const Words& words) const {
  // TRANSLATORS: Asks the child to copy a number, to measure their typing speed.
  if (is_typing) return words("Type {0}", problem.left);
  constexpr std::array questions{translatable("How much is {0} plus {1}?"), translatable("How much is {0} minus {1}?"),
                                 translatable("How much is {0} times {1}?"),
                                 translatable("How much is {0} divided by {1}?")};
  return words(questions[static_cast<std::size_t>(problem.operation) - 1], problem.left, problem.right);
}

std::string fact_text(const Problem& problem) {
  return display_text(problem) + " = " + std::to_string(problem.answer());
}

std::string operation_name(const Words& words, Operation operation) {
  constexpr std::array names{translatable("Addition"), translatable("Subtraction"), translatable("Multiplication"),
                             translatable("Division")};
  return words(names[static_cast<std::size_t>(operation) - 1]);
}

}  // namespace tallystick
