#include "classroom/reports/growth.h"

#include <algorithm>
#include <ranges>

#include "classroom/term/plan.h"
#include "core/typed_number.h"

namespace tallystick {

const GrowthWeek* GrowthRecord::week(std::int64_t number) const {
  if (weeks.empty() || number < weeks.front().number || number > weeks.back().number) return nullptr;
  return &weeks[static_cast<std::size_t>(number - weeks.front().number)];
}

std::optional<MinuteMix> GrowthRecord::minute_mix() const {
  for (const GrowthWeek& one : std::views::reverse(weeks)) {
    if (one.minute) return one.minute->mix;
  }
  return std::nullopt;
}

std::optional<int> median(std::vector<int> values) {
  if (values.empty()) return std::nullopt;
  std::ranges::sort(values);
  return (values[(values.size() - 1) / 2] + values[values.size() / 2]) / 2;
}

GrowthRecord average_growth(std::span<const GrowthRecord* const> records) {
  std::vector<const GrowthRecord*> begun(records.begin(), records.end());
  std::erase_if(begun, [](const GrowthRecord* record) { return record->weeks.empty(); });
  if (begun.empty()) return {};
  const auto mean = [count = std::ssize(begun)](std::int64_t total) {
    return static_cast<int>(((2 * total) + count) / (2 * count));
  };
  std::int64_t first = begun[0]->weeks.front().number;
  std::int64_t known_until = 0;
  std::int64_t facts = 0;
  std::int64_t stages = 0;
  for (const GrowthRecord* record : begun) {
    first = std::min(first, record->weeks.front().number);
    known_until = std::max(known_until, record->known_until);
    facts += record->facts_at_start;
    stages += record->stages_at_start;
  }
  GrowthRecord average{mean(facts), mean(stages), {}, known_until};
  for (std::int64_t number = first; number <= begun[0]->weeks.back().number; ++number) {
    std::vector<const GrowthWeek*> weeks;
    for (const GrowthRecord* record : begun) {
      if (const GrowthWeek* own = record->week(number)) weeks.push_back(own);
    }
    GrowthWeek& week = average.weeks.emplace_back(GrowthWeek{number});
    for (int GrowthWeek::* const figure :
         {&GrowthWeek::days, &GrowthWeek::seconds, &GrowthWeek::questions, &GrowthWeek::right_first_time,
          &GrowthWeek::fluent_facts, &GrowthWeek::learned_facts, &GrowthWeek::learned_stages}) {
      std::int64_t total = 0;
      for (const GrowthWeek* own : weeks) total += own->*figure;
      week.*figure = mean(total);
    }
    std::vector<int> times;
    std::vector<int> digits;
    for (const GrowthWeek* own : weeks) {
      if (own->typical_milliseconds) times.push_back(*own->typical_milliseconds);
      if (own->minute && !week.minute) week.minute = own->minute;
      if (own->minute && own->minute->mix == week.minute.value_or(TakenMinute()).mix)
        digits.push_back(own->minute->digits);
    }
    week.typical_milliseconds = median(times);
    if (week.minute) week.minute->digits = median(digits).value_or(0);
  }
  return average;
}

Address goal_address(std::string_view class_id, std::string_view pupil) {
  constexpr std::string_view field = "weekly_goal";
  return pupil.empty() ? plan_address(class_id, field) : Address{table::pupils, pupil, field};
}

std::optional<int> read_weekly_goal(std::string_view typed) { return number_in_range(typed, 1, largest_weekly_goal); }

std::optional<int> weekly_goal(const Roster& roster, std::string_view class_id, std::string_view pupil) {
  for (const Address& address : {goal_address(class_id, pupil), goal_address(class_id, {}), goal_address({}, {})}) {
    if (const auto goal = read_weekly_goal(roster.get(address))) return goal;
  }
  return std::nullopt;
}

}  // namespace tallystick
