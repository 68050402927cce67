#include "screens/teacher/new_assignment/new_assignment.h"

#include "screens/practice/practice.h"
#include "screens/teacher/support.h"

namespace tallystick {
namespace {

using Box = NewAssignment::Box;

struct Form {
  MemoryStore store;
  TestApp desk{store, "#teacher/new-assignment"};

  void change(const NewAssignment::Change& changed) { on_page(desk, NewAssignment::Action(changed)); }

  std::vector<Assignment> make_link() {
    on_page(desk, NewAssignment::Action(NewAssignment::MakeLink{}));
    return assignments(desk.model.shared.roster);
  }
};

TEST_CASE_FIXTURE(Form, "each kind of question can be set, with the grid, and its link asks that kind") {
  const auto first_question = [&] {
    make_link();
    const auto& made = static_cast<const Opened<NewAssignment>&>(desk.screen<Teacher>().page()).screen.made;
    if (!made) return std::string("no link");
    MemoryStore childs_store;
    TestApp child(childs_store, "#" + made->link);
    child.act(Practice::Action(Practice::Start{}));
    const Question& question = child.screen<Practice>().round.question;
    return child.notices() + compact_text(question.problem) + (question.help.grid ? " on the grid" : "");
  };
  change(NewAssignment::ChooseKind{1});
  CHECK(first_question().find('?') != std::string::npos);
  change(NewAssignment::ChooseKind{2});
  change(NewAssignment::Edit{Box::bonds, "1"});
  CHECK(first_question() == "no link");
  change(NewAssignment::Edit{Box::bonds, "2"});
  CHECK(first_question() == "1+?=2");
  change(NewAssignment::ChooseKind{3});
  change(NewAssignment::SwitchColumns{});
  CHECK(first_question().ends_with("r on the grid"));
  change(NewAssignment::ChooseOperation{0});
  CHECK(first_question() == "no link");
  change(NewAssignment::ChooseNumbers{NumberChoice::problems});
  change(NewAssignment::Edit{Box::problems, "6 x ? = 42\n17/5"});
  CHECK(first_question() == "6x?=42");
}

TEST_CASE_FIXTURE(Form, "a check's link has only what differs from England's, and a bad form makes none") {
  change(NewAssignment::ChooseActivity{SetActivity::check});
  const Assignment plain = make_link().at(0);
  CHECK(plain.link == "check?id=" + plain.id + "&title=Tables%20Check");

  change(NewAssignment::Edit{Box::seconds, "61"});
  CHECK(make_link().size() == 1);
  change(NewAssignment::Edit{Box::seconds, "0"});
  change(NewAssignment::Edit{Box::pause, "soon"});
  CHECK(make_link().size() == 1);
  change(NewAssignment::SwitchWaiting{});
  change(NewAssignment::SwitchWarmUp{});
  change(NewAssignment::ChooseStandard{1});
  CHECK(make_link().at(0).link.starts_with("check?op=1,2&within=10&warmup=0&seconds=off&pause=off&id="));
}

TEST_CASE_FIXTURE(Form, "the same assignment is made once, even if its link was made before links had titles") {
  const Assignment old{
      .id = "old", .title = "Week 1", .link = "practice?op=3&level=1&goal=20&id=old", .goal = 20, .created = 1};
  save_assignment(desk.model.shared.roster, old);
  change(NewAssignment::Edit{Box::title, "week 1"});
  CHECK(make_link() == std::vector{old});
  for (const char* title : {"Week 2", "WEEK 2"}) {
    change(NewAssignment::Edit{Box::title, title});
    CHECK(make_link().size() == 2);
  }
}

TEST_CASE_FIXTURE(Form, "a title goes by the link to the child, and by the hand-in to another desk") {
  const std::string title = "3×4 & <b>more</b>? #1 = 100%";
  change(NewAssignment::Edit{Box::title, title});
  change(NewAssignment::Edit{Box::goal, "1"});
  MemoryStore childs_store;
  TestApp child(childs_store, "#" + make_link().at(0).link, 2);
  const std::string ana = child.add_pupil("Ana");
  child.act(Practice::Action(Practice::Start{}));
  child.answer_rightly();
  const Shared& shared = child.model.shared;
  const std::string hand_in = write_hand_in(shared.roster, ana, shared.history.batches(), monday);
  CHECK(assignments(read_record(hand_in).record.roster).at(0).title == title);

  child.open("#practice?goal=1&id=long&title=" + std::string(101, 'a'));
  CHECK(has(child.notices(), "title=aaa"));
}

}  // namespace
}  // namespace tallystick
