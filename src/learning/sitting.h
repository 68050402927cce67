#pragma once

#include <compare>
#include <cstdint>
#include <vector>

#include "core/problem.h"

namespace tallystick {

// What the record keeps: facts, never conclusions. Everything else is derived from these by replay.

// One response to one problem.
struct Answer {
  Problem problem;
  std::int64_t response = 0;
  // 1 for the first try at this showing of the problem.
  int attempt = 1;
  // From the question, or the last try, to this response. 0 where it was not timed, as when help was on show.
  int milliseconds = 0;
  // Unix seconds by the device's clock, which may be wrong.
  std::int64_t when = 0;

  [[nodiscard]] bool is_right() const { return response == problem.answer(); }
  friend auto operator<=>(const Answer&, const Answer&) = default;
};

// A `Type 47` item, copied rightly. It measures typing alone and is no answer.
struct Typing {
  int number = 0;
  int milliseconds = 0;

  friend auto operator<=>(const Typing&, const Typing&) = default;
};

enum class Activity : std::uint8_t { practice, trainer, high_total };

// A run of responses by one child in one activity. It only ever grows.
struct Sitting {
  Activity activity = Activity::practice;
  // Unix seconds by the device's clock.
  std::int64_t started = 0;
  // Local time minus UTC, so that "today" is the child's day.
  int utc_offset_minutes = 0;
  std::vector<Answer> answers;
  std::vector<Typing> typing;

  friend auto operator<=>(const Sitting&, const Sitting&) = default;
};

}  // namespace tallystick
