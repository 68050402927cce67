#include "learning/verdicts.h"

#include <algorithm>

#include "core/link.h"
#include "core/typed_number.h"

namespace tallystick {

FluencyLimit read_limit(std::string_view text, int most, FluencyLimit otherwise) {
  if (lower_case(text) == "off") return std::nullopt;
  const auto seconds = number_in_range(text, 1, most);
  return seconds ? seconds : otherwise;
}

std::string limit_text(FluencyLimit limit) { return limit ? std::to_string(*limit) : "off"; }

bool is_right_first_time(const Answer& answer) {
  return answer.attempt == 1 && answer.support == Support::none && answer.is_right();
}

Speed speed_of(int milliseconds, int allowance, FluencyLimit limit) {
  if (!limit || milliseconds <= 0) return Speed::untimed;
  return milliseconds - allowance <= std::int64_t{1000} * *limit ? Speed::in_time : Speed::slow;
}

void RecentTries::add_right(int milliseconds) {
  add(milliseconds > 0 ? std::min(milliseconds, longest_try_milliseconds) : untimed);
}

int RecentTries::misses() const { return static_cast<int>(std::ranges::count(outcomes_, missed)); }

int RecentTries::right() const {
  return static_cast<int>(std::ranges::count_if(outcomes_, [](int outcome) { return outcome > 0; }));
}

std::optional<int> RecentTries::time_of(int count) const {
  std::optional<int> least;
  for (const int time : outcomes_) {
    const auto is_within = [time](int outcome) { return outcome > 0 && outcome <= time; };
    if (std::ranges::count_if(outcomes_, is_within) >= count) least = std::min(least.value_or(time), time);
  }
  return least == untimed ? 0 : least;
}

FactState RecentTries::state(int allowance, FluencyLimit limit) const {
  if (misses() > right()) return FactState::needs_work;
  const std::optional<int> time = time_of(2);
  const Speed speed = time ? speed_of(*time, allowance, limit) : Speed::slow;
  if (speed == Speed::slow) return FactState::learning;
  return speed == Speed::in_time ? FactState::fluent : FactState::accurate;
}

bool AssignmentProgress::count(const Answer& answer, int goal) {
  if (!answer.is_right() || (goal > 0 && finished >= goal)) return false;
  ++finished;
  if (is_right_first_time(answer)) ++right_first_time;
  return true;
}

}  // namespace tallystick
