#include "learning/garden/stars.h"

#include <algorithm>
#include <cstdlib>

#include "learning/facts/facts.h"
#include "learning/written/mistakes.h"

namespace tallystick {
namespace {

constexpr int milliseconds_a_step = 60'000 / steps_to_a_star;
// With these two, a session of 150 quick questions, or of 20 that have no times, is worth five minutes like any other.
constexpr int least_a_question = 2000;
constexpr int untimed_question = 15'000;
// A child who looks away for minutes has not tried for minutes.
constexpr int most_a_fact = 30'000;
constexpr int most_a_long_sum = 180'000;
// Or staying wrong would pay better than going on.
constexpr int most_tries = 2;
// Too soon to have read the question and thought.
constexpr int hasty = 1200;
constexpr int doubt_forgiven = 1;
constexpr int most_doubt = 5;

bool is_far_off(const Answer& answer) {
  const std::int64_t right = answer.problem.answer();
  return std::abs(answer.response - right) > std::max<std::int64_t>(3, right / 2) && diagnose(answer).empty();
}

}  // namespace

void StarTally::add(const Answer& answer) {
  // An untimed answer still has the clock's whole seconds. Another device's may be anywhere.
  const std::int64_t seconds = std::abs(answer.when - last_answered_);
  last_answered_ = answer.when;
  if (answer.blank) return;
  const int since_last = static_cast<int>(std::min<std::int64_t>(seconds, untimed_question / 1000)) * 1000;
  int taken = answer.milliseconds > 0 ? answer.milliseconds : since_last;

  if (!answer.is_right() && !answer.timed_out && (taken < hasty || is_far_off(answer))) {
    doubt_ = std::min(doubt_ + 1, most_doubt);
    return;
  }
  if (answer.attempt == 1) {
    const bool was_shown = answer.support >= Support::show_me;
    // Copying an answer clears nobody.
    if (answer.support < Support::lesson) doubt_ = std::max(doubt_ - 1, 0);
    if (!was_shown) taken = answer.milliseconds > 0 ? std::max(taken, least_a_question) : untimed_question;
  }
  if (doubt_ <= doubt_forgiven && answer.attempt <= most_tries)
    milliseconds_ += std::min(taken, as_fact(answer.problem) ? most_a_fact : most_a_long_sum);
}

void StarTally::add(const Typing& typing) { milliseconds_ += std::clamp(typing.milliseconds, 0, most_a_fact); }

void StarTally::add_as_first_released(const Answer& answer) {
  if (answer.is_right()) milliseconds_ += milliseconds_a_step;
}

Reward StarTally::reward() const {
  const auto steps = static_cast<int>(milliseconds_ / milliseconds_a_step);
  return {steps / steps_to_a_star, steps % steps_to_a_star};
}

}  // namespace tallystick
