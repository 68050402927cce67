#include "learning/timeline.h"

#include <algorithm>
#include <string_view>
#include <tuple>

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

struct Place {
  std::string_view device;
  std::int64_t major = 0;
  std::int64_t minor = 0;
  const Sitting* sitting = nullptr;
};

// The batches of one long sitting may share its start.
std::int64_t first_answer_at(const Sitting& sitting) {
  return sitting.answers.empty() ? sitting.started : sitting.answers.front().when;
}

void sort(std::vector<Place>& places) {
  const auto earlier = [](const Place& one, const Place& other) {
    const auto order = std::tie(one.device, one.major, one.minor) <=> std::tie(other.device, other.major, other.minor);
    return order != 0 ? order < 0 : *one.sitting < *other.sitting;
  };
  // A heap sort is a fraction of std::sort's code.
  std::ranges::make_heap(places, earlier);
  std::ranges::sort_heap(places, earlier);
}

}  // namespace

std::vector<const Sitting*> in_order(Sittings sittings, std::int64_t now) {
  constexpr std::int64_t before_all = std::int64_t{1} << 62U;
  std::vector<Place> places;
  for (const Sitting* sitting : sittings) {
    const std::string_view device = sitting->sequence > 0 ? sitting->device : std::string_view();
    places.push_back({device, device.empty() ? 0 : sitting->sequence, first_answer_at(*sitting), sitting});
  }
  sort(places);
  // Each goes by its date, but never before the one that it followed on its device.
  Place last;
  for (Place& place : places) {
    const std::int64_t started = place.sitting->started;
    std::int64_t date = days_between(now, started) > 1 ? started - before_all : started;
    if (!place.device.empty() && place.device == last.device) date = std::max(date, last.major);
    last = {place.device, date, last.minor + 1};
    place = {{}, date, last.minor, place.sitting};
  }
  sort(places);
  std::vector<const Sitting*> ordered;
  for (const Place& place : places) ordered.push_back(place.sitting);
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

std::int64_t day_number(std::int64_t when, int utc_offset_minutes) {
  return ((when / 60) + utc_offset_minutes) / (seconds_a_day / 60);
}

std::int64_t week_number(std::int64_t when, int utc_offset_minutes) {
  // 1 January 1970 was a Thursday.
  return std::max<std::int64_t>(day_number(when, utc_offset_minutes) + 3, 0) / 7;
}

int days_practised_this_week(Sittings sittings, std::int64_t now, int utc_offset_minutes) {
  const std::int64_t today = day_number(now, utc_offset_minutes);
  int days = 0;
  // Day 0 was a Thursday.
  for (std::int64_t day = today - ((today + 3) % 7); day <= today; ++day) {
    const auto is_then = [day](const Sitting* sitting) {
      return std::ranges::any_of(sitting->answers, [&](const Answer& answer) {
        return day_number(answer.when, sitting->utc_offset_minutes) == day;
      });
    };
    if (std::ranges::any_of(sittings, is_then)) ++days;
  }
  return days;
}

}  // namespace tallystick
