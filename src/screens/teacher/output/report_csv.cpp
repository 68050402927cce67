#include "screens/teacher/output/report_csv.h"

#include "classroom/calendar.h"
#include "classroom/files/csv.h"
#include "screens/teacher/desk/group_wording.h"
#include "screens/teacher/desk/wording.h"

namespace tallystick {
namespace {

using Row = std::vector<std::string>;

void add_text(Row& row, std::string_view text) { row.push_back(as_spreadsheet_text(text)); }
void add_number(Row& row, int number, bool known = true) { row.push_back(known ? std::to_string(number) : ""); }

// A 0 would say that the child is slow.
void add_fluent(Row& row, const Words& words, int fluent, bool is_untimed, bool known = true) {
  add_number(row, fluent, known);
  if (is_untimed && fluent == 0) row.back() = words("untimed");
}

Row header_row(const Words& words, const ClassReport& report) {
  // TRANSLATORS: The first column of the CSV. Use Nombre or Nom, which the class-list reader knows.
  Row row{words("Name")};
  for (const char* heading :
       {translatable("Class"), translatable("Answered"), translatable("Questions"), translatable("Right first time"),
        translatable("Right first time (%)"), translatable("Fluent facts"), translatable("Last practised"),
        translatable("Handed in"), translatable("This week"), translatable("Needs help"), translatable("Needs work on"),
        translatable("Common mistakes")}) {
    add_text(row, words(heading));
  }
  for (const Assignment& assignment : report.assignments) {
    for (const char* heading : {translatable("{0}: status"), translatable("{0}: finished"),
                                translatable("{0}: right first time"), translatable("{0}: fluent")}) {
      add_text(row, words(heading, assignment_title(assignment)));
    }
  }
  // Later columns go last, so that a spreadsheet made for the earlier ones still finds them.
  add_text(row, words("First name"));
  add_text(row, words("Last name"));
  add_text(row, words("Days practised (last 7)"));
  add_text(row, words("Group"));
  add_text(row, words("Accurate facts (untimed)"));
  return row;
}

Row pupil_row(const Words& words, const Roster& roster, const ClassReport& report, const PupilReport& pupil,
              std::string_view group) {
  Row row;
  add_text(row, pupil.pupil.name);
  add_text(row, roster.get({table::classes, pupil.pupil.class_id, roster_field::name}));
  add_number(row, pupil.answered);
  add_number(row, pupil.overall.questions);
  add_number(row, pupil.overall.right);
  add_number(row, pupil.overall.questions > 0 ? pupil.overall.percent() : 0, pupil.overall.questions > 0);
  add_fluent(row, words, pupil.fluent_facts, pupil.is_untimed || pupil.accurate_facts > 0);
  for (const std::int64_t when : {pupil.last_practised, pupil.pupil.handed_in}) {
    row.push_back(when == 0 ? "" : iso_text(date_of(when, report.utc_offset_minutes)));
  }
  add_text(row, attendance_name(words, pupil.attendance));
  add_text(row, needs_help_name(words, pupil.needs_help));
  add_text(row, problems_text(pupil.trouble, pupil.trouble.size()));
  std::string causes;
  for (const RecurringCause& recurring : pupil.causes) append_item(causes, cause_name(words, recurring.cause));
  for (const RecurringMisconception& recurring : pupil.misconceptions) append_item(causes, words(recurring.label));
  add_text(row, causes);
  for (const AssignmentResult& result : pupil.assignments) {
    add_text(row, completion_name(words, result.completion));
    // A blank is not a zero: nobody knows what was done and not handed in.
    const bool known = result.completion <= Completion::not_started;
    add_number(row, result.progress.finished, known);
    add_number(row, result.progress.right_first_time, known);
    add_fluent(row, words, result.fluent, result.untimed > 0, known);
  }
  add_text(row, pupil.pupil.first_name);
  add_text(row, pupil.pupil.last_name);
  add_number(row, pupil.days_practised());
  add_text(row, group);
  add_number(row, pupil.accurate_facts);
  return row;
}

}  // namespace

std::string report_csv(const Words& words, const Roster& roster, const ClassReport& report) {
  std::vector<Row> rows;
  rows.reserve(report.pupils.size() + 1);
  rows.push_back(header_row(words, report));
  const std::vector<SmallGroup> groups = small_groups(report);
  std::vector<std::string> titles(1);
  for (const SmallGroup& group : groups) titles.push_back(group_title(words, group));
  const std::vector<std::size_t> numbers = group_numbers(report, groups);
  for (std::size_t i = 0; i < numbers.size(); ++i)
    rows.push_back(pupil_row(words, roster, report, report.pupils[i], titles[numbers[i]]));
  return write_csv(rows);
}

}  // namespace tallystick
