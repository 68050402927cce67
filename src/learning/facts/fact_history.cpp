#include "learning/facts/fact_history.h"

#include <algorithm>

namespace tallystick {
namespace {

// For this long after a miss or a lesson, a right answer may be an echo of what the pupil was told.
constexpr double echo_days = 1.0 / 24;
constexpr double night = 0.5;

void keep_least(std::optional<int>& least, int time) { least = std::min(least.value_or(time), time); }

}  // namespace

void FactHistory::note_first_try(const Answer& answer, int allowance, double today) {
  const bool is_unaided_and_right = is_right_first_time(answer);
  const bool stumbled = !answer.is_right() || answer.support == Support::show_me;
  const auto time = is_unaided_and_right ? std::optional(answer.milliseconds - allowance) : std::nullopt;
  if (!is_met()) {
    first_meeting = answer.support == Support::lesson ? Meeting::taught
                    : stumbled                        ? Meeting::missed
                    : time                            ? Meeting::right
                                                      : Meeting::with_picture;
    first_sight = time;
  }
  if (!answer.is_right()) {
    ++tries;
    ++misses;
    recent.add_miss();
  } else if (is_unaided_and_right) {
    ++tries;
    if (recent.right() >= 2 || today - told_day_ > echo_days) recent.add_right(answer.milliseconds);
  }
  if (const auto of_two = recent.time_of(2)) keep_least(best_fluency, *of_two - allowance);
  if (today - asked_day_ > night) {
    if (time && last_days_first_) keep_least(best_kept, std::max(*time, *last_days_first_));
    if (time) stumbles = 0;
    last_days_first_ = time;
  }
  if (answer.support == Support::lesson) {
    stumbles = 0;
    taught_day = today;
  }
  if (stumbled) ++stumbles;
  if (!is_unaided_and_right) told_day_ = today;
  asked_day_ = today;
}

}  // namespace tallystick
