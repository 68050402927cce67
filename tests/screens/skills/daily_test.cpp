// Skills in the daily session, the orchard, Friday's page and the paper.
#include "classroom/reports/paper_report.h"
#include "screens/child.h"
#include "screens/class_day/support.h"
#include "screens/paper/arithmetic_paper.h"
#include "screens/progress/progress.h"
#include "screens/teacher/desk/group_wording.h"
#include "screens/teacher/desk/wording.h"
#include "screens/teacher/new_assignment/new_assignment.h"

namespace tallystick {
namespace {

struct DailySchool : LinkedSchool {
  void set_skills(const SkillPlan& skills) {
    Plan plan = plan_for_us_grade(5);
    plan.skills = skills;
    choose(ClassLinkPage::ChoosePlan{plan, "us-5"});
  }
  // Up to the first question of a skill.
  void do_facts() const {
    day.start();
    while (day.is_asked() && !day_of(child).session.skills) day.respond();
  }

  MemoryStore childs_store;
  TestApp child{childs_store, "#", 2};
  ChildAt<ClassDay> day{child};
};

TEST_CASE_FIXTURE(DailySchool, "a class link carries the plan's skills, and a newer one changes them") {
  set_skills({5, false, 50, "frac-addsub"});
  const std::string first = link();
  CHECK(has(first, "?s=g5.50.frac-addsub&c="));
  child.open(first);
  press(child, ClassDay::PickName{ids[0]});
  do_facts();
  CHECK(day_of(child).session.trainer.progress() == doctest::Approx(0.5).epsilon(0.05));
  CHECK(day_of(child).session.skills->asked.skill->id == "frac-addsub");
  day.respond(20'000);

  SUBCASE("a reload goes on with the skills, and the day then ends") {
    child.open("#class");
    day.start();
    CHECK(day_of(child).session.skills != nullptr);
    day.finish(20'000);
    CHECK(day_of(child).session.trees_grown > 0);
    child.open(first);
    CHECK(day.round().stage == Round::Stage::finished);
  }
  SUBCASE("an old link does not bring back what a newer one turned off") {
    set_skills({5, false, 0});
    child.open(link());
    child.open(first);
    do_facts();
    CHECK((day_of(child).session.skills == nullptr && day.round().stage == Round::Stage::finished));
  }
  SUBCASE("the same link with no skills in it, as a group's from an earlier release, keeps them") {
    child.open("#class?" + first.substr(first.find("&c=") + 1));
    CHECK(current_skill_plan(child.model.shared).pinned == "frac-addsub");
  }
}

TEST_CASE("outside a class the age picks the level, and a link can turn skills off") {
  MemoryStore store;
  TestApp app(store, "#trainer?path=1");
  const ChildAt<FactTrainer> child{app};
  child.press(FactTrainer::TellAge{9});
  CHECK(current_skill_plan(app.model.shared) == SkillPlan{4});
  app.open("#trainer?path=1&skills=0");
  child.start();
  child.finish();
  CHECK(app.screen<FactTrainer>().session.skills == nullptr);
}

TEST_CASE_FIXTURE(DailySchool, "a mark that is near enough is right, and a miss shows where the number lies") {
  child.open("#practice?skill=line&stage=3");
  const ChildAt<Practice> practice{child};
  const Question& question = practice.round().question;
  const auto put = [&](Rational off) {
    practice.press(
        Question::Action(SkillQuestion::Pick{response_text(as_decimal(posed_of(question).value + off)), true}), 3000);
  };
  put(6);
  CHECK((question.states_answer() && child.screen<Practice>().incorrect == 1));
  put(6);
  CHECK(
      (question.entry.feedback.text == "You tried that one. Try another." && child.screen<Practice>().incorrect == 1));
  put(-5);
  put(4);
  CHECK(child.screen<Practice>().correct == 2);
  child.add_pupil("Di");
  CHECK(std::ranges::count_if(stored_answers(childs_store, std::string(guest_id)), &Answer::is_right) == 2);
}

TEST_CASE_FIXTURE(DailySchool, "a second Enter or tap does not choose the next question's first answer") {
  child.open("#practice?skill=compare&stage=2");
  const ChildAt<Practice> practice{child};
  practice.press(Question::Action(SkillQuestion::Pick{"1", true}), 100);
  CHECK(child.screen<Practice>().correct + child.screen<Practice>().incorrect == 0);
  practice.press(Question::Action(SkillQuestion::Pick{"1", true}), 900);
  CHECK(child.screen<Practice>().correct + child.screen<Practice>().incorrect == 1);
}

TEST_CASE_FIXTURE(DailySchool, "a tree grows by stages, bears fruit on later days, and has a certificate") {
  const ChildAt<Practice> practice{child};
  const auto tree_after = [&](int questions) {
    child.open("#practice?skill=roman");
    for (; questions > 0; --questions) practice.respond();
    child.open("#garden");
    return child.screen<Progress>().orchard.at(0);
  };
  CHECK((tree_after(5).passed == 1 && tree_after(0).fruit == 0));
  CHECK((tree_after(10).is_finished() && tree_after(3).fruit == 1));
  sleep_for_days(child, 3);
  CHECK(tree_after(3).fruit == 2);
  child.act(Progress::Action(Progress::PrintTree{find_skill("roman")}));
  CHECK(has(child.device.prints.at(0).html, "<h2>Roman numerals</h2>"));
}

TEST_CASE_FIXTURE(DailySchool,
                  "children who share a misconception are a group, with a lesson, a worksheet and a link") {
  for (const std::size_t position : {0U, 2U}) {
    child.open(link());
    child.pick_pupil(ids[position]);
    child.open("#practice?ask=1/2+1/3;2/5+1/4;1/3+1/4");
    for (const char* typed : {"2/5", "5/6", "3/9", "13/20", "2/7"}) child.respond(typed);
    child.open("#progress");
    desk.open("#teacher");
    drop(desk, "code.txt", code_of(child));
  }
  const ClassReport report = required(desk_in(desk).report());
  const SmallGroup group = small_groups(report).at(0);
  CHECK(group.members.size() == 2);
  CHECK(group_title(Words(), group) == "Add and subtract unlike fractions: Adds or subtracts the tops and the bottoms");
  CHECK(evidence_text(Words(), report, group) == "Made this mistake in 6 of 6 questions. Here is an example from " +
                                                     report.pupils[group.members[0].position].pupil.name +
                                                     ": 1/3 + 1/4 = 2/7");
  CHECK(group_link(report, group, {}).starts_with("#practice?skill=frac-addsub&goal=10&c="));
  on_overview(desk, Desk::Action(Desk::Export{.output = Desk::Output::worksheets, .group = 1}));
  CHECK(has(desk.device.prints.at(0).html, "<small>14)</small>"));
}

TEST_CASE_FIXTURE(DailySchool,
                  "a paper's answers can be changed until it is finished, and then show the weakest skills") {
  child.open(link());
  press(child, ClassDay::PickName{ids[0]});
  desk.open("#teacher/new-assignment");
  for (const NewAssignment::Action& action : std::vector<NewAssignment::Action>{
           NewAssignment::ChooseActivity{SetActivity::paper}, NewAssignment::MakeLink{}, NewAssignment::PrintPaper{}})
    on_page(desk, action);
  const std::string address = "#" + required(page_in<NewAssignment>(desk).made).link;
  const ChildAt<ArithmeticPaper> sitting{child};
  const auto paper = [&]() -> const ArithmeticPaper& { return child.screen<ArithmeticPaper>(); };
  child.open(address);
  sitting.start();
  // The printed one is the same paper.
  CHECK(has(desk.device.prints.at(0).html, display_text(paper().questions.back().problem)));
  sitting.press(Question::Action(entry::Edit{"1"}));
  sitting.press(ArithmeticPaper::GoTo{5});
  sitting.press(Question::Action(entry::Edit{"x"}));
  sitting.press(ArithmeticPaper::GoTo{0});
  CHECK((paper().place == 5 && !sitting.round().question.entry.feedback.text.empty()));

  child.open(address);
  sitting.start();
  CHECK((paper().answered() == 1 && paper().place == 1));
  sitting.press(ArithmeticPaper::GoTo{0});
  CHECK(sitting.round().question.entry.typed == "1");
  while (sitting.is_asked()) {
    if (sitting.round().question.as_task().skill_item.starts_with("percent-of")) {
      sitting.press(ArithmeticPaper::GoTo{paper().place + 1});
    } else {
      sitting.respond();
    }
  }
  CHECK(stored_answers(childs_store, ids[0]).empty());
  sitting.press(ArithmeticPaper::Finish{});
  child.open(address);
  CHECK((sitting.round().stage == Round::Stage::finished && stored_answers(childs_store, ids[0]).size() == 36));

  desk.open("#teacher");
  drop(desk, "code.txt", code_of(child));
  const ClassReport report = required(desk_in(desk).report());
  CHECK(result_text(Words(), report.assignments.at(0), report.pupils[0].assignments[0]) == "Done: scored 37 of 40");
  const std::vector<SkillScore> weakest = weakest_skills(report, 0, 5);
  CHECK((weakest.size() == 1 && weakest[0].skill->id == "percent-of" && weakest[0].score == Score{3, 0}));
  child.open(address);
  child.pick_pupil(ids[1]);
  CHECK((sitting.round().stage == Round::Stage::waiting && paper().answered() == 0));
}

struct Sitter : DailySchool {
  Sitter() {
    child.open(link());
    press(child, ClassDay::PickName{ids[0]});
    child.open("#paper?level=y6&seed=5&id=p");
    sitting.start();
  }
  const ArithmeticPaper& paper() { return child.screen<ArithmeticPaper>(); }
  const Question& question() { return paper().round.question; }
  void type(const std::string& text) const { sitting.press(Question::Action(entry::Edit{text})); }
  std::vector<WrittenRow> rows_on_grid() {
    const std::optional<Working>& grid = question().help.grid;
    return grid ? grid->rows() : std::vector<WrittenRow>();
  }
  void go_to(std::size_t place) const { sitting.press(ArithmeticPaper::GoTo{place}); }

  ChildAt<ArithmeticPaper> sitting{child};
};

TEST_CASE_FIXTURE(Sitter, "a paper that was begun under the wrong name can be taken, and given back") {
  sitting.respond();
  for (const std::size_t pupil : {1U, 0U}) {
    child.pick_pupil(ids[pupil]);
    CHECK(paper().answered() == 0);
    sitting.press(ArithmeticPaper::TakeAnswers{});
    CHECK(paper().answered() == 1);
  }
}

TEST_CASE_FIXTURE(Sitter, "a paper keeps working, and an answer whose change was refused") {
  go_to(20);
  sitting.press(Question::Action(Question::Write{"12"}));
  const std::vector<WrittenRow> rows = rows_on_grid();
  go_to(28);
  type("1/3");
  go_to(20);
  CHECK((!rows.empty() && rows_on_grid() == rows));
  go_to(28);
  type("1/3x");
  for (int presses = 0; presses < 2; ++presses) go_to(29);
  CHECK((paper().place == 28 && paper().answers[28].skill.response == "1/3"));
}

TEST_CASE_FIXTURE(Sitter, "a paper says nothing of whether an answer is right") {
  for (std::size_t place = 0; place < paper().questions.size(); ++place) {
    go_to(place);
    if (!question().skill) continue;
    std::string run_together = response_text(posed_of(question()).answer);
    std::erase(run_together, ' ');
    type(run_together);
    go_to(place + 1);
    CHECK(paper().place == place + 1);
  }
}

}  // namespace
}  // namespace tallystick
