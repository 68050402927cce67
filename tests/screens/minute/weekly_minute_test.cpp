#include "screens/minute/weekly_minute.h"

#include "screens/child.h"
#include "screens/class_day/support.h"
#include "screens/teacher/desk/growth_charts.h"

namespace tallystick {
namespace {

struct MinuteSchool : LinkedSchool {
  MinuteSchool() {
    set_minute(MinuteMix::tables);
    press(app, ClassDay::PickName{ids[0]});
  }

  void set_minute(std::optional<MinuteMix> mix) {
    Plan plan;
    plan.minute = mix;
    choose(ClassLinkPage::ChoosePlan{plan, ""});
    app.open(link());
  }
  // Gives the digits of the answers, which are all right.
  int answer(int questions) {
    app.open("#minute");
    child.start();
    int digits = 0;
    for (int i = 0; i < questions; ++i) {
      digits += static_cast<int>(right_response(child.round().question).size());
      child.respond(300);
    }
    return digits;
  }
  int take(int questions) {
    const int digits = answer(questions);
    app.ring_alarm();
    return digits;
  }
  const GrowthRecord& growth_at_desk() {
    app.open("#class");
    desk.now = app.now;
    desk.open("#teacher");
    on_overview(desk, Overview::EditCodes{code_of(app)});
    on_overview(desk, Overview::ReadCodes{});
    return desk_in(desk).report()->pupils.at(0).growth;
  }

  MemoryStore childs_store;
  TestApp app{childs_store, "#", 2};
  ChildAt<WeeklyMinute> child{app};
};

TEST_CASE_FIXTURE(MinuteSchool, "the weekly minute waits once a week, and its scores reach the desk in a code") {
  CHECK(has(link(), "?m=tables&c="));
  CHECK(day_of(app).is_minute_due);
  const double began = app.now.active_milliseconds;
  const int first = take(10);
  CHECK(child.round().stage == Round::Stage::finished);
  CHECK(app.screen<WeeklyMinute>().digits == first);
  CHECK(app.now.active_milliseconds - began == doctest::Approx(60'000).epsilon(0.03));
  // Each has its own time, which is evidence of fluency like any other.
  const std::vector<Answer> answers = stored_answers(childs_store, ids[0]);
  CHECK(std::ranges::count(answers, 300, &Answer::milliseconds) == 10);

  app.open("#minute");
  CHECK(child.round().stage == Round::Stage::finished);
  CHECK(app.screen<WeeklyMinute>().digits == first);
  app.open("#class");
  CHECK(!day_of(app).is_minute_due);
  // It takes nothing from the day's session.
  CHECK(day_of(app).round.stage == Round::Stage::waiting);

  sleep_for_days(app, 7);
  CHECK(day_of(app).is_minute_due);
  // More than one batch holds.
  const int second = take(130);
  CHECK(app.screen<WeeklyMinute>().best_before == first);
  const GrowthRecord& growth = growth_at_desk();
  REQUIRE(growth.weeks.size() == 2);
  CHECK(required(growth.weeks[0].minute).digits == first);
  CHECK(required(growth.weeks[1].minute).digits == second);
}

TEST_CASE_FIXTURE(MinuteSchool, "a minute that is broken off gives no score, and the next go has other numbers") {
  answer(3);
  const Problem fourth = child.round().question.problem;
  app.open("#class");
  CHECK(day_of(app).is_minute_due);
  const int digits = answer(3);
  CHECK(child.round().question.problem != fourth);
  app.ring_alarm();
  CHECK(required(growth_at_desk().latest().minute).digits == digits);
}

TEST_CASE_FIXTURE(MinuteSchool, "neither a skip nor the question that the clock cuts off is a miss") {
  answer(6);
  for (int i = 0; i < 25; ++i) child.press(WeeklyMinute::Skip{}, 1000);
  app.ring_alarm();
  const GrowthWeek week = growth_at_desk().latest();
  CHECK((week.questions == 6 && week.right_first_time == 6 && week.minute));
  const PupilReport& pupil = desk_in(desk).report()->pupils.at(0);
  CHECK((pupil.answered == 6 && pupil.overall == Score{6, 6} && pupil.needs.empty()));
}

TEST_CASE_FIXTURE(MinuteSchool, "a classmate has a minute of their own, and a newer link can turn it off") {
  take(2);
  app.open("#class");
  press(app, ClassDay::PickName{ids[1]});
  CHECK(day_of(app).is_minute_due);
  const std::string old_link = link();
  set_minute(std::nullopt);
  CHECK(!day_of(app).is_minute_due);
  app.open(old_link);
  CHECK(!day_of(app).is_minute_due);
}

TEST_CASE_FIXTURE(MinuteSchool, "scores on another mix are left off the chart") {
  take(2);
  sleep_for_days(app, 7);
  set_minute(MinuteMix::within_10);
  const int digits = take(5);
  const GrowthRecord& growth = growth_at_desk();
  const WeekChart chart = required(minute_chart(Words(), growth));
  REQUIRE(chart.readings.size() == 1);
  CHECK(chart.readings[0].value == digits);
  CHECK(has(chart.summary, "no norms"));
}

}  // namespace
}  // namespace tallystick
