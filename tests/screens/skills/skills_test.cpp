#include "screens/skills/skills.h"

#include "classroom/codes/hand_in_code.h"
#include "screens/class_day/support.h"
#include "screens/parts/skills/skill_words.h"
#include "screens/practice/practice.h"
#include "screens/teacher/assignment/assignment_page.h"
#include "screens/teacher/new_assignment/new_assignment.h"

namespace tallystick {
namespace {

const Question& asked_in(const TestApp& app) { return app.screen<Practice>().round.question; }
const Posed& posed_in(const TestApp& app) { return posed_of(asked_in(app)); }
std::string help_in(const TestApp& app) { return asked_in(app).skill->help_speech(Words()); }
void show_me(TestApp& app) { app.act(Practice::Action(Question::Action(Help::ShowMe{}))); }

void solve(TestApp& app, int questions) {
  for (; questions > 0; --questions) app.respond(right_response(asked_in(app)));
}

struct SkillSchool : LinkedSchool {
  SkillSchool() {
    child.open(link());
    press(child, ClassDay::PickName{ids[0]});
    desk.open("#teacher");
  }

  MemoryStore childs_store;
  TestApp child{childs_store, "#", 2};
};

TEST_CASE("every skill is asked, recorded, handed in by code, reported and printed") {
  for (const Skill* skill : all_skills()) {
    CAPTURE(std::string(skill->id));
    SkillSchool school;
    TestApp& child = school.child;
    child.open("#practice?skill=" + std::string(skill->id));
    CHECK(asked_in(child).support() == Support::lesson);
    solve(child, 1);
    child.respond("987654321");
    while (!asked_in(child).states_answer()) show_me(child);
    const int more = skill->last_stage_of_choices > 0 ? 6 : 4;
    solve(child, 1 + more);
    CHECK((child.screen<Practice>().correct == 2 + more && child.screen<Practice>().incorrect == 1));
    CHECK(child.screen<Practice>().skills.drill->stage == 2);

    child.open("#progress");
    const std::string code = code_of(child);
    CHECK(code.starts_with(skill->stage_of != nullptr ? "TS1-" : "TS2-"));
    drop(school.desk, "code.txt", code);
    CHECK((stored_answers(school.store, school.ids[0]) == stored_answers(school.childs_store, school.ids[0])));
    const PupilReport pupil = required(desk_in(school.desk).report()).pupils.at(0);
    CHECK((pupil.answered == 3 + more && pupil.overall == Score{2 + more, more}));
    CHECK((pupil.skills.at(0).skill == skill && pupil.skills[0].stage() == 2 &&
           pupil.skills[0].right_first_time == more));
    // A pupil's sheet of problems has its own tests.
    if (skill->stage_of != nullptr) continue;
    CHECK(pupil.trouble.empty());

    on_overview(school.desk, Desk::Action(Desk::Export{Desk::Output::worksheets, school.ids[0]}));
    const std::string& html = school.desk.device.prints.at(0).html;
    const auto count = [&](std::string_view part) {
      int found = 0;
      for (std::size_t at = html.find(part); at != std::string::npos; at = html.find(part, at + 1)) ++found;
      return found;
    };
    CHECK((count("<small>14)") == 2 && count("<b>") == 14));
    if (skill->pose_givens == nullptr) CHECK(count("<i class=gap>") == 14);
  }
}

TEST_CASE_FIXTURE(SkillSchool, "help grows with each miss, and an answer that may be meant rightly moves no counter") {
  child.open("#practice?ask=3/4%20%2B%207/8;826=800+?+6;6x7;3/0;5");
  CHECK(
      child.notices().starts_with("3/0 is left out: nothing can be divided by zero. 5 is left out: there is nothing"));
  CHECK(asked_in(child).text(Words()) == "Work out 3/4 + 7/8");
  CHECK(asked_in(child).skill->speech(Words()) == "Work out 3 quarters plus 7 eighths");
  for (const char* typed : {"15/8", "1/5/8", "1,625", "five"}) child.respond(typed);
  CHECK(child.screen<Practice>().incorrect == 0);
  child.respond("10/12");
  CHECK(help_in(child).starts_with("Hint: Did you add or take away the bottom numbers too?"));
  child.respond("4");
  CHECK(help_in(child).starts_with("Learn: "));
  child.respond("4");
  CHECK(help_in(child).starts_with("The answer is 1 and 5 eighths"));
  child.respond("1.625");
  CHECK(asked_in(child).text(Words()) == "Fill in 826 = 800 + ▢ + 6");
  child.respond("20");
  CHECK(asked_in(child).text(Words()) == "How much is 6 times 7?");
  child.respond("42");
  CHECK(asked_in(child).text(Words()) == "Work out 3/4 + 7/8");
  CHECK(stored_answers(childs_store, ids[0]).size() == 6);
}

TEST_CASE_FIXTURE(SkillSchool, "the whole fraction may be typed for its missing number") {
  child.open("#practice?ask=3/4=?/8;3/4=6/?");
  for (const char* typed : {"5/8", "6/8", "6/8"}) child.respond(typed);
  CHECK((child.screen<Practice>().correct == 2 && child.screen<Practice>().incorrect == 1));
}

TEST_CASE_FIXTURE(SkillSchool, "a child's stage lasts, is their own, and a link may fix another") {
  child.open("#practice?skill=frac-of");
  solve(child, 5);
  child.open("#skills");
  CHECK(required(child.screen<Skills>().standings).of(*find_skill("frac-of")).passed == 1);
  child.open("#practice?skill=frac-of,nonsense");
  CHECK((posed_in(child).stage == 2 && child.notices() == "There is no skill called “nonsense”.\n"));
  child.pick_pupil(ids[1]);
  CHECK(posed_in(child).stage == 1);
  child.open("#practice?skill=frac-of&stage=3");
  CHECK(posed_in(child).stage == 3);
}

TEST_CASE_FIXTURE(SkillSchool, "an assignment goes on after a reload, at the question that was missed") {
  const std::string address = "#practice?skill=dec-times,shift&goal=3&id=week";
  const auto start = [&] {
    child.open(address);
    child.act(Practice::Action(Practice::Start{}));
  };
  start();
  CHECK(help_in(child).empty());
  solve(child, 1);
  child.respond("987654321");
  const std::string missed = asked_in(child).skill->item;
  start();
  CHECK(asked_in(child).skill->item == missed);
  solve(child, 2);
  CHECK(required(child.screen<Practice>().round.goal).progress == AssignmentProgress{3, 2});
}

TEST_CASE_FIXTURE(SkillSchool, "the desk groups the children who share a misconception") {
  for (const std::size_t position : {0U, 2U}) {
    child.open("#practice?ask=1/2+1/3;2/5+1/4");
    child.pick_pupil(ids[position]);
    for (const char* typed : {"2/5", "5/6", "3/9"}) child.respond(typed);
    child.open("#progress");
    drop(desk, "code.txt", code_of(child));
  }
  const std::vector<CommonMisconception> common = required(desk_in(desk).report()).common_misconceptions();
  REQUIRE(common.size() == 1);
  CHECK(common[0].pupils == std::vector<std::size_t>{0, 2});
  CHECK(try_text(Words(), common[0].example.misses[0]) == "2/5 + 1/4 = 3/9");
}

TEST_CASE_FIXTURE(SkillSchool, "a teacher's own questions make a link, and a worksheet with its key") {
  const auto link_for = [&](const std::string& typed) {
    desk.open("#teacher/new-assignment");
    for (const NewAssignment::Action& action : std::vector<NewAssignment::Action>{
             NewAssignment::ChooseNumbers{NumberChoice::problems},
             NewAssignment::Edit{NewAssignment::Box::problems, typed}, NewAssignment::MakeLink{}})
      on_page(desk, action);
    const NewAssignment& form = page_in<NewAssignment>(desk);
    const Link made = parse_link(form.made.value_or(Assignment()).link);
    return form.made ? std::string(made.get("ask").value_or(made.get("problems").value_or(""))) : form.faults.at(0);
  };
  CHECK(link_for("6x7,56/7") == "6x7,56/7");
  CHECK(link_for("3/4 +\n1/2") == "3/4 + is left out: write each question like 6x7, 3/4 + 1/8 or 25% of 80.");
  CHECK(link_for("3.005 + 6.120") == "3.005+6.120");
  CHECK(link_for("1) 3/4+1/8\r\n2) 0.6x7, 25% of 1,200\n\n56 ÷ 7\n17/5r") == "3/4+1/8;0.6x7;25%of1200;56:7;17:5r");
  desk.open("#teacher/assignment?id=" + required(page_in<NewAssignment>(desk).made).id);
  on_page(desk, AssignmentPage::Action(AssignmentPage::PrintSheet{}));
  for (const char* in_key : {"0.6 × 7 = <b>4.2</b>", "25% of 1200 = <b>300</b>", "17 ÷ 5 = <b>3</b> r 2"})
    CHECK(has(desk.device.prints.at(0).html, in_key));
}

TEST_CASE_FIXTURE(SkillSchool, "a code holds two weeks of daily work on skills") {
  // Ten school days of 25 questions, with one missed in five, in two skills a day.
  Random random(1);
  for (std::size_t day = 0; day < 10; ++day) {
    child.now.unix_seconds += seconds_a_day;
    const auto id = [&](std::size_t place) { return std::string(all_skills()[all_skills().size() - 1 - place]->id); };
    child.open("#practice?skill=" + id(day) + "," + id(day + 3));
    for (int question = 0; question < 25; ++question) {
      child.now.active_milliseconds += random.between(4000, 30'000);
      if (random.one_in(5)) child.respond(std::to_string(random.between(100, 999)) + "/997");
      solve(child, 1);
    }
  }
  child.open("#progress");
  const std::string code = code_of(child);
  drop(desk, "code.txt", code);
  CHECK(stored_answers(store, ids[0]).size() == stored_answers(childs_store, ids[0]).size());
  MESSAGE(stored_answers(store, ids[0]).size(), " answers in ", code.size(), " characters");
}

}  // namespace
}  // namespace tallystick
