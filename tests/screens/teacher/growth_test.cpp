// Growth as the desk shows it, from work whose truth is known.
#include "screens/child.h"
#include "screens/class_day/support.h"
#include "screens/teacher/desk/growth_charts.h"
#include "screens/teacher/family/family_page.h"
#include "screens/teacher/pupil/pupil_page.h"

namespace tallystick {
namespace {

// That number times 2 to 9, so many times over. Where it is not known, each answer is one too many.
std::vector<Answer> table_of(int number, bool is_known, int rounds = 2) {
  std::vector<Answer> answers;
  for (int i = 0; i < 8 * rounds; ++i)
    answers.push_back(times(number, 2 + (i % 8), (number * (2 + (i % 8))) + (is_known ? 0 : 1)));
  return answers;
}

// In her first week Ana knows the 2s and lacks the 7s, and in her second she has learned those. After a week's holiday
// she is asked the 5s, which she always knew.
struct FourWeeks {
  FourWeeks() {
    Roster roster;
    rename_pupil(roster, "ana", "Ana <b>");
    const std::vector<Batch> work{batch_of("a", "ana", table_of(2, true), monday),
                                  batch_of("b", "ana", table_of(7, false), monday + day),
                                  batch_of("c", "ana", table_of(7, true, 3), monday + (8 * day)),
                                  batch_of("d", "ana", table_of(5, true), monday + (22 * day))};
    desk.now = {monday + (25 * day)};
    drop(desk, "ana.json", write_hand_in(roster, "ana", work, desk.now.unix_seconds));
    on_overview(desk, Overview::AddHandIns{});
  }

  [[nodiscard]] const ClassReport& report() const { return *desk_in(desk).report(); }
  [[nodiscard]] const PupilReport& ana() const { return report().pupils.at(0); }

  MemoryStore store;
  TestApp desk{store, "#teacher"};
};

TEST_CASE_FIXTURE(FourWeeks, "what was known when it was first asked is the starting point, and no gain") {
  CHECK(ana().gain == 0);
  CHECK(fluent_of_plan_text(Words(), ana()) == "Fluent facts: 24 of 567");
  const WeekChart chart = facts_chart(Words(), report(), &ana(), 5);
  std::vector<int> values;
  std::vector<int> goals;
  for (const WeekChart::Reading& reading : chart.readings) {
    values.push_back(required(reading.value));
    goals.push_back(required(reading.goal));
  }
  CHECK(values == std::vector{16, 16, 24, 24, 24});
  // It stands still over the holiday.
  CHECK(goals == std::vector{16, 21, 26, 26, 31});
}

TEST_CASE_FIXTURE(FourWeeks, "Export weeks has a row for each week") {
  on_overview(desk, Desk::Export{Desk::Output::weeks_csv});
  const std::string& csv = desk.device.downloads.at(0).bytes;
  CHECK(has(csv, "Name,Week,Days,Minutes,Questions,Right first time,Fluent facts,"));
  CHECK(csv.substr(csv.find('\n') + 1) ==
        "Ana <b>,2026-03-09,2,1,32,16,8,16,16,0,0,2.0,,,\r\n"
        "Ana <b>,2026-03-16,1,1,24,24,16,24,16,8,0,2.0,,,\r\n"
        "Ana <b>,2026-03-23,0,0,0,0,16,24,16,8,0,,,,\r\n"
        "Ana <b>,2026-03-30,1,1,16,16,24,24,16,8,0,2.0,,,\r\n");
}

TEST_CASE_FIXTURE(FourWeeks,
                  "the chart stops at the last week that a hand-in covers, and its goal begins at the start") {
  PupilReport pupil = ana();
  pupil.growth.known_until = pupil.growth.weeks[1].number;
  const WeekChart chart = facts_chart(Words(), report(), &pupil, 5);
  CHECK(chart.readings.size() == 3);
  CHECK(has(chart.summary, "makes 26 by the last week shown. Later weeks have not been handed in."));
  while (pupil.growth.weeks.size() < 60) pupil.growth.weeks.push_back({pupil.growth.latest().number + 1});
  pupil.growth.known_until = pupil.growth.latest().number;
  CHECK(facts_chart(Words(), report(), &pupil, 5).readings.back().goal == 31);
}

TEST_CASE_FIXTURE(FourWeeks, "Friday's page goes back to any week, and the other pages stay in the present") {
  on_overview(desk, Desk::ShowWeek{week_number(monday, 0) + 1});
  CHECK(desk.device.address_bar == "#teacher/friday?week=2026-03-16");
  CHECK(ana().gain == 8);
  CHECK(ana().days.to_string() == "0000010");
  desk.open("#teacher/friday?week=2026-03-13");
  CHECK((ana().gain == 0 && ana().answered == 32 && ana().days_practised() == 2));
  desk.open("#teacher/friday?week=2026-03-23");
  CHECK(ana().attendance == Attendance::not_practised);
  desk.open("#teacher");
  CHECK(ana().answered == 72);
  desk.open("#teacher/friday?week=2026-02-30");
  CHECK(has(desk.notices(), "week=2026-02-30"));
  CHECK(ana().answered == 72);
}

TEST_CASE_FIXTURE(FourWeeks, "a pupil's goal comes before the class's, and one that is no number is none") {
  const Roster& roster = desk.model.shared.roster;
  on_overview(desk, Desk::EditGoal{"", "10"});
  CHECK(weekly_goal(roster, "", "ana") == 10);
  on_overview(desk, Desk::EditGoal{"ana", " 4 "});
  CHECK(weekly_goal(roster, "", "ana") == 4);
  for (const char* bad : {"0", "101", "four", "2.5", ""}) {
    on_overview(desk, Desk::EditGoal{"ana", bad});
    CHECK(weekly_goal(roster, "", "ana") == 10);
  }
}

TEST_CASE_FIXTURE(FourWeeks, "a report whose language cannot be had is not printed in another") {
  desk.open("#teacher/pupil?id=ana");
  on_page(desk, PupilPage::Action(PupilPage::ChooseReportLanguage{"fr"}));
  on_page(desk, PupilPage::Action(Desk::Export{Desk::Output::home_reports, "ana"}));
  CHECK(desk.device.prints.empty());
  CHECK(has(faults(desk), "Nothing was printed"));
  on_page(desk, PupilPage::Action(PupilPage::ChooseReportLanguage{"en"}));
  on_page(desk, PupilPage::Action(Desk::Export{Desk::Output::home_reports, "ana"}));
  const std::string& print = desk.device.prints.at(0).html;
  CHECK(has(print, "Ana knew 16 facts already, and has learned 8 more."));
  CHECK(has(print, "<bdi>Ana &lt;b></bdi>"));
}

TEST_CASE("a child who knows everything gains nothing, in facts or in skills") {
  LinkedSchool school;
  school.choose(ClassLinkPage::ChoosePlan{plan_for_us_grade(4), "us-4"});
  MemoryStore store;
  TestApp child(store, school.link(), 2);
  press(child, ClassDay::PickName{school.ids[0]});
  for (int days = 0; days < 5; ++days) {
    practise(child);
    sleep_for_days(child, 1);
  }
  child.tell_who(who::HandIn{});
  school.desk.now = child.now;
  drop(school.desk, "ana.json", child.device.downloads.at(0).bytes);
  const PupilReport& ana = desk_in(school.desk).report()->pupils.at(0);
  CHECK(ana.fluent_facts > 100);
  CHECK(ana.growth.facts_at_start == ana.fluent_facts);
  CHECK(ana.growth.stages_at_start > 10);
  CHECK((ana.gain == 0 && ana.growth.latest().learned_stages == 0));
}

TEST_CASE("a parent's children have no teacher, until one does an assignment") {
  MemoryStore store;
  TestApp app(store, "#family");
  const auto on_family = [&](const FamilyPage::Action& action) { on_page(app, action); };
  for (const char* name : {"Ana", "Ben", " ana ", ""}) {
    on_family(FamilyPage::EditName{name});
    on_family(FamilyPage::AddChild{});
  }
  const std::vector<Pupil> children = pupils(app.model.shared.roster);
  REQUIRE(names_of(children) == Lines{"Ana", "Ben"});
  on_family(FamilyPage::Practise{children[1].id});
  const ChildAt<FactTrainer> ben{app};
  ben.start();
  ben.finish();
  CHECK(app.model.shared.pupil == children[1].id);
  CHECK(!has_teacher(app.model.shared));
  app.open("#trainer?goal=2&id=a");
  CHECK(has_teacher(app.model.shared));
  ben.start();
  ben.finish();
  app.open("#progress");
  CHECK(has_teacher(app.model.shared));
}

}  // namespace
}  // namespace tallystick
