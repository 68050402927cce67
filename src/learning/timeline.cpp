#include "learning/timeline.h"

#include <algorithm>

namespace tallystick {
namespace {

// Longer than any school holiday.
constexpr double longest_believable_gap = 200;

// In floating point, because a damaged record may hold any two readings.
double days_between(std::int64_t from, std::int64_t to) {
  return (static_cast<double>(to) - static_cast<double>(from)) / seconds_a_day;
}

// Two tabs, or two devices in different time zones, overlap by less than a day.
bool is_overlap(double gap) { return gap < 0 && gap > -1; }

}  // namespace

std::vector<const Sitting*> in_order(Sittings sittings, std::int64_t now) {
  std::vector<const Sitting*> ordered(sittings.begin(), sittings.end());
  const auto earlier = [now](const Sitting* one, const Sitting* other) {
    const bool one_ahead = days_between(now, one->started) > 1;
    const bool other_ahead = days_between(now, other->started) > 1;
    if (one_ahead != other_ahead) return one_ahead;
    return one->started != other->started ? one->started < other->started : *one < *other;
  };
  // A heap sort is a fraction of std::sort's code.
  std::ranges::make_heap(ordered, earlier);
  std::ranges::sort_heap(ordered, earlier);
  return ordered;
}

double Timeline::day_at(std::int64_t when) const {
  if (!reading_) return day_;
  const double gap = days_between(*reading_, when);
  if (is_overlap(gap)) return day_;
  return day_ + (gap < 0 || gap > longest_believable_gap ? 1 : gap);
}

void Timeline::advance(std::int64_t when) {
  if (reading_ && is_overlap(days_between(*reading_, when))) return;
  day_ = day_at(when);
  reading_ = when;
}

std::int64_t week_number(std::int64_t when, int utc_offset_minutes) {
  constexpr std::int64_t minutes_a_day = seconds_a_day / 60;
  // 1 January 1970 was a Thursday.
  const std::int64_t minutes = (when / 60) + utc_offset_minutes + (3 * minutes_a_day);
  return std::max<std::int64_t>(minutes, 0) / (7 * minutes_a_day);
}

}  // namespace tallystick
