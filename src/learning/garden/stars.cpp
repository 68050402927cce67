#include "learning/garden/stars.h"

#include <algorithm>

#include "learning/facts/facts.h"

namespace tallystick {
namespace {

constexpr int milliseconds_a_step = 60'000 / steps_to_a_star;
// So a session of 150 quick questions is worth five minutes like any other.
constexpr int least_a_question = 2000;
constexpr int most_a_long_sum = 180'000;
// Later tries count only as far as a session's clock does, or staying wrong would pay better than going on.
constexpr int most_tries = 2;

}  // namespace

void StarTally::add(const Answer& answer, const GuessWatch& guesses) {
  if (answer.attempt == 1) on_question_ = 0;
  if (answer.blank || !guesses.is_earnest()) return;
  int taken = guesses.milliseconds();
  if (answer.attempt == 1 && answer.support < Support::show_me)
    taken = answer.milliseconds > 0 ? std::max(taken, least_a_question) : untimed_milliseconds;
  taken = std::min(taken, as_fact(answer.problem) ? most_milliseconds_a_fact : most_a_long_sum);
  if (answer.attempt > most_tries) taken = std::clamp(most_milliseconds_a_fact - on_question_, 0, taken);
  on_question_ = std::min(on_question_ + taken, most_milliseconds_a_fact);
  milliseconds_ += taken;
}

void StarTally::add(const Typing& typing) {
  milliseconds_ += std::clamp(typing.milliseconds, 0, most_milliseconds_a_fact);
}

void StarTally::add_as_first_released(const Answer& answer) {
  if (answer.is_right()) milliseconds_ += milliseconds_a_step;
}

Reward StarTally::reward() const {
  const auto steps = static_cast<int>(milliseconds_ / milliseconds_a_step);
  return {steps / steps_to_a_star, steps % steps_to_a_star};
}

}  // namespace tallystick
