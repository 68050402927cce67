#include "screens/teacher/desk/growth_charts.h"

#include <algorithm>

#include "classroom/term/link_making.h"
#include "learning/path/path.h"
#include "screens/parts/candidate_view.h"
#include "screens/parts/lesson/step_words.h"
#include "screens/teacher/desk/wording.h"

namespace tallystick {
namespace {

constexpr std::size_t most_weeks_shown = 52;

std::span<const GrowthWeek> weeks_shown(const GrowthRecord& growth) {
  const auto known = std::ranges::upper_bound(growth.weeks, growth.known_until, {}, &GrowthWeek::number);
  const std::span weeks(growth.weeks.begin(), std::max(known, growth.weeks.begin() + 1));
  return weeks.last(std::min(weeks.size(), most_weeks_shown));
}

// What was learned, on top of what was known at the start.
WeekChart rising_chart(const Words& words, const GrowthRecord& growth, int start, int GrowthWeek::* learned) {
  WeekChart chart{.has_start = true};
  const GrowthWeek* before = growth.week(weeks_shown(growth).front().number - 1);
  // TRANSLATORS: The first point of a chart.
  chart.readings.push_back({before != nullptr ? week_name(words, before->number) : words("At first"),
                            start + (before != nullptr ? before->*learned : 0)});
  for (const GrowthWeek& week : weeks_shown(growth))
    chart.readings.push_back({week_name(words, week.number), start + week.*learned});
  return chart;
}

// The first and the last of its readings, as text. Nothing where it has none.
std::optional<std::pair<std::string, std::string>> ends_of(const Words& words, const WeekChart& chart) {
  std::vector<std::string> values;
  for (const WeekChart::Reading& reading : chart.readings) {
    if (reading.value) values.push_back(reading_text(words, chart, *reading.value));
  }
  if (values.empty()) return std::nullopt;
  return std::pair(values.front(), values.size() > 1 ? values.back() : "");
}

void add_goal(WeekChart& chart, const Words& words, const ClassReport& report, const GrowthRecord& growth, int goal) {
  int all_facts = 0;
  for (int step = 1; step <= path_length; ++step) all_facts += static_cast<int>(step_facts(step).size());
  const std::span<const GrowthWeek> shown = weeks_shown(growth);
  int wanted = growth.facts_at_start;
  auto reading = chart.readings.begin();
  for (const GrowthWeek& week : std::span(growth.weeks.data(), shown.data() + shown.size())) {
    if (week.number >= shown.front().number) (reading++)->goal = wanted;
    if (report.was_school_week(week.number)) wanted = std::min(wanted + goal, all_facts);
  }
  reading->goal = wanted;
  chart.summary +=
      ' ' + words.plural("The dashed line is the goal of {0} new fact a week, which makes {1} by the last week shown.",
                         "The dashed line is the goal of {0} new facts a week, which makes {1} by the last week shown.",
                         goal, wanted);
}

std::optional<WeekChart> seconds_chart(const Words& words, const GrowthRecord& growth) {
  WeekChart chart{.title = words("Typical seconds for a fact"), .least_span = 40, .is_in_tenths = true};
  for (const GrowthWeek& week : weeks_shown(growth)) {
    chart.readings.push_back({week_name(words, week.number)});
    if (week.typical_milliseconds) chart.readings.back().value = (*week.typical_milliseconds + 50) / 100;
  }
  const auto ends = ends_of(words, chart);
  if (!ends) return std::nullopt;
  chart.summary =
      ends->second.empty()
          ? words("A right answer took about {0} seconds.", ends->first)
          : words("A right answer took about {0} seconds at first, and {1} lately. Harder facts take longer.",
                  ends->first, ends->second);
  return chart;
}

}  // namespace

std::string first_name_of(const Pupil& pupil) {
  // A parent types what the child is called, such as Mary Jane.
  const bool is_listed = !pupil.first_name.empty() || !pupil.class_id.empty() || pupil.handed_in != 0;
  return is_listed ? short_names({pupil}).front() : pupil.name;
}

std::string week_name(const Words& words, std::int64_t week) {
  const Date monday = date_of(start_of_week(week, 0), 0);
  return date_text(words, monday, monday);
}

WeekChart facts_chart(const Words& words, const ClassReport& report, const PupilReport* pupil,
                      std::optional<int> goal) {
  const GrowthRecord& growth = pupil != nullptr ? pupil->growth : report.growth;
  const int start = growth.facts_at_start;
  const int learned = growth.latest().learned_facts;
  WeekChart chart = rising_chart(words, growth, start, &GrowthWeek::learned_facts);
  chart.least_span = 20;
  chart.title = words("Facts known");
  if (pupil == nullptr) {
    chart.summary =
        words.plural("On average, a pupil knew {0} fact already, and has learned {1} more.",
                     "On average, a pupil knew {0} facts already, and has learned {1} more.", start, learned);
  } else if (learned == 0 && (start == 0 || (growth.weeks.size() == 1 && growth.latest().days == 1))) {
    chart.summary = words("It is too early to count the facts that {0} knows.", first_name_of(pupil->pupil));
  } else if (learned == 0) {
    chart.summary = words.plural("{1} knew {0} fact already. New facts will show here as they are learned.",
                                 "{1} knew {0} facts already. New facts will show here as they are learned.", start,
                                 first_name_of(pupil->pupil));
  } else {
    chart.summary = words.plural("{1} knew {0} fact already, and has learned {2} more.",
                                 "{1} knew {0} facts already, and has learned {2} more.", start,
                                 first_name_of(pupil->pupil), learned);
  }
  if (goal && pupil != nullptr && pupil->has_finished_plan) {
    chart.summary += ' ' + words("The facts of the plan are finished, so no goal is drawn.");
  } else if (goal) {
    add_goal(chart, words, report, growth, *goal);
  }
  if (growth.known_until < growth.latest().number) chart.summary += ' ' + words("Later weeks have not been handed in.");
  return chart;
}

std::optional<WeekChart> minute_chart(const Words& words, const GrowthRecord& growth) {
  const std::optional<MinuteMix> mix = growth.minute_mix();
  WeekChart chart{.title = words("Weekly minute"), .least_span = 20};
  for (const GrowthWeek& week : weeks_shown(growth)) {
    const bool counts = week.minute && week.minute->mix == mix;
    if (counts || !chart.readings.empty()) chart.readings.push_back({week_name(words, week.number)});
    if (counts) chart.readings.back().value = week.minute->digits;
  }
  const auto ends = ends_of(words, chart);
  if (!ends || !mix) return std::nullopt;
  chart.summary = minute_mix_name(words, *mix) + ". " +
                  (ends->second.empty()
                       ? words("Digits right in a minute: {0}.", ends->first)
                       : words("Digits right in a minute: {0} at first, and {1} lately.", ends->first, ends->second)) +
                  ' ' + no_norms_text(words);
  return chart;
}

std::vector<WeekChart> other_charts(const Words& words, const GrowthRecord& growth) {
  std::vector<WeekChart> charts;
  if (const int learned = growth.latest().learned_stages; growth.stages_at_start + learned > 0) {
    charts.push_back(rising_chart(words, growth, growth.stages_at_start, &GrowthWeek::learned_stages));
    charts.back().title = words("Stages of skills");
    charts.back().summary =
        words("Each skill has a few stages. Known already: {0}. Learned since: {1}.", growth.stages_at_start, learned);
  }
  for (const auto& chart : {seconds_chart(words, growth), minute_chart(words, growth)}) {
    if (chart) charts.push_back(*chart);
  }
  return charts;
}

std::string starting_point_text(const Words& words) {
  return words(
      "Each date begins a week. The starting point rises whenever a child turns out to know a fact that had not been "
      "asked before.");
}

std::string fluent_of_plan_text(const Words& words, const PupilReport& pupil) {
  return pupil.is_untimed ? words("Accurate facts (untimed): {0} of {1}", pupil.fluent_of_planned, pupil.planned_facts)
                          : words("Fluent facts: {0} of {1}", pupil.fluent_of_planned, pupil.planned_facts);
}

}  // namespace tallystick
