#include "learning/guessing.h"

#include <algorithm>
#include <cmath>
#include <cstdlib>

#include "learning/written/mistakes.h"

namespace tallystick {
namespace {

// Too soon to have read the question and thought.
constexpr int hasty_milliseconds = 1200;
constexpr int milliseconds_to_read = 3000;
// A child who has thought for so long is trying, however far off they are.
constexpr int earnest_milliseconds = 8000;
constexpr double seconds_to_start_afresh = 3600;

bool is_far_off(const Answer& answer) {
  if (answer.is_of_skill()) return false;
  const std::int64_t right = answer.problem.answer();
  return std::abs(answer.response - right) > std::max<std::int64_t>(3, right / 2) && diagnose(answer).empty();
}

// A child who has stopped to read a lesson has not merely copied it.
bool is_copied(const Answer& answer, int milliseconds) {
  if (answer.support < Support::lesson || answer.support == Support::answer) return answer.support == Support::answer;
  return !answer.is_right() || milliseconds < milliseconds_to_read;
}

}  // namespace

void GuessWatch::add(const Answer& answer) {
  // A damaged record's times may be too far apart for whole numbers.
  const double seconds = std::abs(static_cast<double>(answer.when) - static_cast<double>(last_answered_));
  last_answered_ = answer.when;
  if (seconds >= seconds_to_start_afresh) doubt_ = std::min(doubt_, guessing - 2);
  milliseconds_ = answer.milliseconds > 0 ? answer.milliseconds
                                          : static_cast<int>(std::min<double>(seconds * 1000, untimed_milliseconds));
  was_wild_ = !answer.blank && !answer.is_right() && !answer.timed_out &&
              (milliseconds_ < hasty_milliseconds || (milliseconds_ < earnest_milliseconds && is_far_off(answer)));
  if (was_wild_) {
    doubt_ = std::min(doubt_ + 1, guessing + 1);
  } else if (!answer.blank && (answer.attempt == 1 || answer.is_right()) && !is_copied(answer, milliseconds_)) {
    doubt_ = std::max(doubt_ - 1, 0);
  }
}

}  // namespace tallystick
