// How a child or a class has grown, week by week.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "classroom/roster/roster.h"
#include "learning/check/minute.h"

namespace tallystick {

// A week runs from Monday, by the child's own calendar.
struct GrowthWeek {
  // As week_number() gives it.
  std::int64_t number = 0;
  int days = 0;
  int seconds = 0;
  int questions = 0;
  int right_first_time = 0;
  // The median, of facts that were right first time. Nothing where there were too few.
  std::optional<int> typical_milliseconds;
  std::optional<TakenMinute> minute;
  // These three are at the week's end: the fluent facts, those of them that were learned here, and the stages of skills
  // that were.
  int fluent_facts = 0;
  int learned_facts = 0;
  int learned_stages = 0;

  [[nodiscard]] int minutes() const { return (seconds + 30) / 60; }
};

struct GrowthRecord {
  // What the child knew when it was first asked, however late that was. So these rise as more comes to light.
  int facts_at_start = 0;
  int stages_at_start = 0;
  // Every week from the first with work to the present one. Empty where there is no work.
  std::vector<GrowthWeek> weeks;
  // The last week that a hand-in covers. Nobody knows what was done later.
  std::int64_t known_until = 0;

  [[nodiscard]] GrowthWeek latest() const { return weeks.empty() ? GrowthWeek() : weeks.back(); }
  // Null outside `weeks`.
  [[nodiscard]] const GrowthWeek* week(std::int64_t number) const;
  // That of the latest weekly minute. Scores on another mix cannot be compared with its.
  [[nodiscard]] std::optional<MinuteMix> minute_mix() const;
};

// Of those who have work. One who joined late stands at their starting point until then. Times and digits are medians.
GrowthRecord average_growth(std::span<const GrowthRecord* const> records);

// Nothing for none.
std::optional<int> median(std::vector<int> values);

// A goal is so many new fluent facts a week. It is kept as the teacher typed it.
inline constexpr int largest_weekly_goal = 100;
// A pupil's own, or where `pupil` is empty the class's.
Address goal_address(std::string_view class_id, std::string_view pupil);
std::optional<int> read_weekly_goal(std::string_view typed);
// The pupil's own, or else their class's, or else everybody's.
std::optional<int> weekly_goal(const Roster& roster, std::string_view class_id, std::string_view pupil);

}  // namespace tallystick
