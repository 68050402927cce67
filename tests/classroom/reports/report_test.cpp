#include "classroom/reports/report.h"

#include <algorithm>

#include "classroom/reports/worksheet.h"
#include "classroom/support.h"

namespace tallystick {
namespace {

using Positions = std::vector<std::size_t>;
constexpr std::int64_t report_day = monday + (4 * day);

// Ana did well, Ben struggled, Chloé handed in only old work, Dev never handed in, and Eve not lately.
ClassReport a_week() {
  Record record;
  for (const char* name : {"ana", "ben", "chloe", "dev", "eve"}) rename_pupil(record.roster, name, name);
  for (const char* id : {"ana", "ben", "chloe"}) keep_hand_in_date(record.roster, id, report_day);
  keep_hand_in_date(record.roster, "eve", monday - (20 * day));
  save_assignment(record.roster, {.id = "w", .link = "practice?goal=4&limit=3&id=w", .goal = 4, .created = monday});
  Answer slow = times(6, 8, 48);
  slow.milliseconds = 5000;
  record.batches = {batch_of("a", "ana", {times(7, 8, 56), times(6, 7, 42), times(7, 8, 56), slow}, monday, "w"),
                    batch_of("b", "ben",
                             {times(7, 8, 48), times(7, 8, 56, 2), times(6, 7, 48), times(6, 7, 42, 2),
                              times(23, 14, 115), times(7, 8, 63)},
                             monday + day, "w"),
                    batch_of("c", "chloe", {times(2, 2, 4)}, monday - (10 * day)),
                    batch_of("e", "eve", {times(2, 2, 4)}, monday - (21 * day))};
  ClassReport report = start_report(record.roster, {}, report_day, 0);
  for (const Pupil& pupil : pupils(record.roster))
    report.add(record.roster, pupil, batches_of(record.roster, pupil.id, record.batches));
  return report;
}

TEST_CASE("the report says what went wrong, and that four questions are too few to judge by") {
  const ClassReport report = a_week();
  CHECK(report.needing_help().empty());
  const PupilReport& ben = report.pupils[1];
  CHECK(ben.needs_help == NeedsHelp::too_little_to_say);
  CHECK(ben.answered == 6);
  CHECK(ben.overall == Score{4, 0});
  CHECK(ben.trouble ==
        std::vector<Problem>{{Operation::multiply, 7, 8}, {Operation::multiply, 6, 7}, {Operation::multiply, 23, 14}});
  REQUIRE(report.common_causes().size() == 1);
  CHECK(report.common_causes()[0].cause == Cause::table_neighbour);
  CHECK(report.common_causes()[0].pupils == Positions{1});
  const FactHeat& heat = report.heat[Fact{Operation::multiply, 7, 8}.slot()];
  CHECK(std::vector{heat.tried, heat.needs_work, heat.fluent} == std::vector{2, 1, 1});
}

TEST_CASE("not having practised is told from not having handed in") {
  const ClassReport report = a_week();
  std::vector<Attendance> attendance;
  std::vector<Completion> completion;
  for (const PupilReport& pupil : report.pupils) {
    attendance.push_back(pupil.attendance);
    completion.push_back(pupil.assignments.at(0).completion);
  }
  CHECK(attendance == std::vector{Attendance::practised, Attendance::practised, Attendance::not_practised,
                                  Attendance::not_handed_in, Attendance::not_handed_in});
  CHECK(completion == std::vector{Completion::done, Completion::started, Completion::not_started,
                                  Completion::not_handed_in, Completion::not_handed_in});
  CHECK(report.pupils[2].last_practised == monday - (10 * day));
  CHECK(report.pupils[0].assignments[0].fluent == 3);
  CHECK(report.pupils[1].assignments[0].progress == AssignmentProgress{2, 0});
  CHECK(report.count(0, Completion::not_handed_in) == 2);
}

TEST_CASE("a child who works on this device has nothing to hand in, and a clock set ahead hides nothing") {
  ClassReport report = start_report({}, {}, report_day, 0);
  report.add({}, {.id = "a"},
             {batch_of("a", "a", {times(2, 2, 4)}, monday - (30 * day)),
              batch_of("b", "a", {times(2, 2, 4)}, monday + (900 * day))});
  CHECK(report.pupils[0].attendance == Attendance::not_practised);
  CHECK(report.pupils[0].last_practised == monday - (30 * day));
}

TEST_CASE("the table sorts by any column, and then by name") {
  const ClassReport report = a_week();
  CHECK(report.sorted_by(ReportColumn::name, true) == Positions{4, 3, 2, 1, 0});
  CHECK(report.sorted_by(ReportColumn::answered, true) == Positions{1, 0, 2, 4, 3});
  CHECK(report.sorted_by(ReportColumn::right_first_time, false) == Positions{3, 1, 0, 2, 4});
  CHECK(report.sorted_by(ReportColumn::last_practised, false) == Positions{3, 4, 2, 0, 1});
  CHECK(Score{3, 2}.percent() == 67);
}

TEST_CASE("the table sorts by last name, or by the last word where that is not known") {
  ClassReport report;
  for (const Pupil& pupil : {Pupil{.name = "Ana de Zayas", .last_name = "de Zayas"}, Pupil{.name = "Zoe Abara"},
                             Pupil{.name = "Ben Abara Li", .last_name = "Abara Li"}, Pupil{.name = "Femi"}}) {
    report.pupils.push_back({pupil});
  }
  CHECK(report.sorted_by(ReportColumn::last_name, false) == Positions{1, 2, 0, 3});
  CHECK(report.sorted_by(ReportColumn::last_name, true) == Positions{3, 0, 2, 1});
}

TEST_CASE("an assignment counts as far as its goal, by the limit that the child saw") {
  std::vector<Answer> answers(7, times(6, 7, 42));
  for (Answer& answer : answers) answer.milliseconds = 9000;
  answers[0].support = Support::show_me;
  answers[1].support = Support::lesson;
  for (const auto& [limit, fluent, untimed] :
       {std::tuple("OFF", 0, 3), std::tuple("off", 0, 3), std::tuple("10", 3, 0), std::tuple("8", 0, 0),
        std::tuple("61", 0, 0), std::tuple("10x", 0, 0)}) {
    Roster roster;
    save_assignment(roster, {.id = "w", .link = std::string("practice?limit=") + limit, .goal = 5});
    ClassReport report = start_report(roster, {}, report_day, 0);
    report.add(roster, {.id = "a"}, {batch_of("b", "a", answers, monday, "w")});
    CHECK(report.pupils[0].assignments[0].progress == AssignmentProgress{5, 3});
    CHECK(report.pupils[0].assignments[0].untimed == untimed);
    CHECK(report.pupils[0].assignments[0].fluent == fluent);
  }
}

TEST_CASE("a worksheet is full, legal, and holds all of the pupil's trouble") {
  const ClassReport report = a_week();
  Random random(1);
  for (const PupilReport& pupil : report.pupils) {
    const std::vector<Problem> sheet = make_worksheet(report, pupil, random);
    // Ben's one long problem takes a row of its own, and leaves six rows of facts.
    CHECK(sheet.size() == (pupil.pupil.id == "ben" ? 19 : worksheet_length));
    CHECK(std::is_partitioned(sheet.begin(), sheet.end(), is_long_problem));
    CHECK(std::all_of(sheet.begin(), sheet.end(), is_legal));
    for (const Problem& problem : pupil.trouble) CHECK(std::count(sheet.begin(), sheet.end(), problem) >= 1);
  }
}

}  // namespace
}  // namespace tallystick
