#pragma once

#include <optional>
#include <string>
#include <vector>

#include "screens/teacher/desk/week_chart.h"

#include "classroom/reports/report.h"

// What the desk, the parents' page and the report say of growth. Each takes a record that has weeks.
namespace tallystick {

// The date of its Monday, with no year.
std::string week_name(const Words& words, std::int64_t week);

// Of the pupil, or with none of the class. `goal` is in new facts a week.
WeekChart facts_chart(const Words& words, const ClassReport& report, const PupilReport* pupil, std::optional<int> goal);

// Those of skills, of seconds and of the weekly minute, where there is anything in them.
std::vector<WeekChart> other_charts(const Words& words, const GrowthRecord& growth);
std::optional<WeekChart> minute_chart(const Words& words, const GrowthRecord& growth);

// What they are called at home.
std::string first_name_of(const Pupil& pupil);
// Goes under the chart of facts.
std::string starting_point_text(const Words& words);
// `Fluent facts: 300 of 325`
std::string fluent_of_plan_text(const Words& words, const PupilReport& pupil);

}  // namespace tallystick
