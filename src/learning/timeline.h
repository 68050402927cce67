#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "learning/sitting.h"

namespace tallystick {

// A pupil's sittings, in any order.
using Sittings = std::span<const Sitting* const>;

inline constexpr std::int64_t seconds_a_day = 86'400;

// Oldest first. One device's sittings keep their sequence, whatever its clock said. Otherwise those dated after `now`
// had a wrong clock, and go first: at the end they would overrule all later work for years.
std::vector<const Sitting*> in_order(Sittings sittings, std::int64_t now);

// Days of a pupil's life, counted from readings of clocks that may be wrong. It never runs back, and takes a jump
// that cannot be believed as one night.
class Timeline {
 public:
  [[nodiscard]] double day_at(std::int64_t when) const;
  void advance(std::int64_t when);

 private:
  std::optional<std::int64_t> reading_;
  double day_ = 0;
};

// By the child's own clock. Day 0 is 1 January 1970.
std::int64_t day_number(std::int64_t when, int utc_offset_minutes);
// Weeks start on Monday, by the child's own clock. Week 0 holds 1 January 1970.
std::int64_t week_number(std::int64_t when, int utc_offset_minutes);
// Unix seconds of its Monday's midnight.
inline std::int64_t start_of_week(std::int64_t number, int utc_offset_minutes) {
  return (((7 * number) - 3) * seconds_a_day) - (utc_offset_minutes * std::int64_t{60});
}
// The days with an answer, from Monday to now.
int days_practised_this_week(Sittings sittings, std::int64_t now, int utc_offset_minutes);

}  // namespace tallystick
