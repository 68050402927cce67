#pragma once

#include <optional>
#include <span>
#include <vector>

#include "learning/facts/facts.h"
#include "learning/timeline.h"

namespace tallystick {

// How a child answers when they try: the ruler by which they race a friend. docs/games.md has the rules.
struct Pace {
  // Of right first tries, quickest first.
  std::vector<int> milliseconds;
  int rights = 0;
  int misses = 0;

  void add(const Answer& first_try);
  // 0 is no time.
  void add_time(int taken);
  // The median. None where no answer was timed.
  [[nodiscard]] std::optional<int> usual_milliseconds() const;
  [[nodiscard]] float miss_rate() const;
  // The share of these answers that a right one in this time beats. Every miss is beaten.
  [[nodiscard]] float share_beaten(int taken) const;
};

// From their latest first tries at `choice`, without the stretches in which they stalled or guessed. The times are
// those of `raced` alone.
Pace usual_pace(Sittings sittings, std::span<const Fact> choice, std::span<const Fact> raced, std::int64_t now);

}  // namespace tallystick
