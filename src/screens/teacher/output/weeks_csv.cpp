#include "screens/teacher/output/weeks_csv.h"

#include "classroom/calendar.h"
#include "classroom/files/csv.h"
#include "screens/parts/lesson/step_words.h"

namespace tallystick {
namespace {

using Row = std::vector<std::string>;

Row week_row(const Words& words, const Roster& roster, const ClassReport& report, const PupilReport& pupil,
             const GrowthWeek& week) {
  const int offset = report.utc_offset_minutes;
  const std::int64_t monday = start_of_week(week.number, offset);
  // A blank is not a zero: nobody knows what was done and not handed in.
  const bool is_known = week.number <= pupil.growth.known_until;
  const auto figure = [&](int number) { return is_known ? std::to_string(number) : ""; };
  const int tenths = (week.typical_milliseconds.value_or(0) + 50) / 100;
  return {as_spreadsheet_text(pupil.pupil.name),
          iso_text(date_of(monday, offset)),
          figure(week.days),
          figure(week.minutes()),
          figure(week.questions),
          figure(week.right_first_time),
          pupil.is_untimed ? words("untimed") : std::to_string(week.fluent_facts),
          std::to_string(pupil.growth.facts_at_start + week.learned_facts),
          std::to_string(pupil.growth.facts_at_start),
          std::to_string(week.learned_facts),
          std::to_string(week.learned_stages),
          week.typical_milliseconds ? std::to_string(tenths / 10) + '.' + std::to_string(tenths % 10) : "",
          week.minute ? std::to_string(week.minute->digits) : "",
          week.minute ? minute_mix_name(words, week.minute->mix) : "",
          as_spreadsheet_text(roster.get({table::classes, pupil.pupil.class_id, roster_field::name}))};
}

}  // namespace

std::string weeks_csv(const Words& words, const Roster& roster, const ClassReport& report) {
  std::vector<Row> rows(1);
  for (const char* heading :
       {translatable("Name"), translatable("Week"), translatable("Days"), translatable("Minutes"),
        translatable("Questions"), translatable("Right first time"), translatable("Fluent facts"),
        translatable("Facts known"), translatable("Facts known already"), translatable("Facts learned"),
        translatable("Stages learned"), translatable("Typical seconds"), translatable("Digits in the weekly minute"),
        translatable("Mix of the weekly minute"), translatable("Class")})
    rows[0].push_back(words(heading));
  const std::vector<GrowthWeek> this_week{{week_number(report.now, report.utc_offset_minutes)}};
  for (const PupilReport& pupil : report.pupils) {
    for (const GrowthWeek& week : pupil.growth.weeks.empty() ? this_week : pupil.growth.weeks)
      rows.push_back(week_row(words, roster, report, pupil, week));
  }
  return write_csv(rows);
}

}  // namespace tallystick
