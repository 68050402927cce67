#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "learning/timeline.h"

namespace tallystick {

// A pulse holds the position, so the order is fixed.
enum class Doing : std::uint8_t { not_started, working, stuck, guessing, needs_help, done };

// How a child is getting on, as their device last said. `Class now` is made of these.
struct Pulse {
  // By the child's own midnight.
  std::int64_t day = 0;
  Doing doing = Doing::not_started;
  // Of practice on that day, up to one session's.
  int seconds = 0;

  // From the day's work. `at_screen` is what the screen alone shows: that a question is waiting (working), that a round
  // has ended (done), or that the child has asked (needs_help).
  static Pulse of(std::int64_t day, Sittings oldest_first, bool short_session, Doing at_screen);
  static Pulse read(std::string_view text);
  [[nodiscard]] std::string text() const;

  // What the desk makes of it, so many seconds after it came.
  [[nodiscard]] Pulse as_seen(std::int64_t today, std::int64_t silent_seconds) const;
};

// A child who has sent nothing for so long is stuck.
inline constexpr std::int64_t seconds_until_stuck = 90;

}  // namespace tallystick
