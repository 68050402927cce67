#include "app/question.h"

#include <algorithm>
#include <array>

#include "app/voice.h"

namespace tallystick {
namespace {

constexpr double longest_try_milliseconds = 3'600'000;

}  // namespace

void Question::ask(const Problem& next, Shared& shared) {
  const bool just_praised =
      entry.feedback.mood == Mood::good && entry.feedback.given_at == shared.now.active_milliseconds;
  if (!just_praised) entry.feedback.give("", Mood::neutral, shared.now);
  entry.typed.clear();
  problem = next;
  attempt = 1;
  since = shared.now.active_milliseconds;
  say(shared, (just_praised ? entry.feedback.text + " " : "") + question_text(shared.words, problem));
}

std::optional<Answer> Question::update(const Action& action, Shared& shared) {
  if (const auto* edit = std::get_if<entry::Edit>(&action)) {
    entry.typed = edit->text;
    return std::nullopt;
  }
  const auto response = entry.take(shared);
  if (!response) return std::nullopt;

  const double taken = std::clamp(shared.now.active_milliseconds - since, 1.0, longest_try_milliseconds);
  const Answer answer{problem, *response, attempt, static_cast<int>(taken), shared.now.unix_seconds};
  ++attempt;
  since = shared.now.active_milliseconds;
  if (answer.is_right()) {
    entry.feedback.give(shared.words("Very good!"), Mood::good, shared.now);
    play(shared, Chime::right);
  } else {
    entry.feedback.give(shared.words("No. Please try again."), Mood::bad, shared.now);
    play(shared, Chime::wrong);
    say(shared, entry.feedback.text + " " + question_text(shared.words, problem));
  }
  return answer;
}

std::string question_text(const Words& words, const Problem& problem) {
  constexpr std::array questions{translatable("How much is {0} plus {1}?"), translatable("How much is {0} minus {1}?"),
                                 translatable("How much is {0} times {1}?"),
                                 translatable("How much is {0} divided by {1}?")};
  return words(questions[static_cast<std::size_t>(problem.operation) - 1], problem.left, problem.right);
}

std::string operation_name(const Words& words, Operation operation) {
  constexpr std::array names{translatable("Addition"), translatable("Subtraction"), translatable("Multiplication"),
                             translatable("Division")};
  return words(names[static_cast<std::size_t>(operation) - 1]);
}

}  // namespace tallystick
