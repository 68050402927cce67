#include <doctest/doctest.h>

#include <set>

#include "fakes/test_app.h"
#include "learning/facts/mastery.h"
#include "screens/parts/question/forms.h"
#include "screens/practice/practice.h"

using namespace tallystick;

namespace {

const Question& question_of(const TestApp& app) { return app.screen<Practice>().round.question; }
std::string asked(const TestApp& app) { return question_of(app).text(app.model.shared.words); }
std::string hint(const TestApp& app) { return question_of(app).help.hint_text(app.model.shared.words); }
void tell(TestApp& app, const Question::Action& action) { app.act(Practice::Action(action)); }

std::vector<Problem> drawn_from(const std::string& parameters) {
  MemoryStore store;
  const TestApp app(store, "#practice?" + parameters);
  REQUIRE(app.notices().empty());
  Random random(4);
  std::vector<Problem> problems;
  for (std::optional<Problem> last; problems.size() < 600; last = problems.back()) {
    problems.push_back(next_problem(app.screen<Practice>().source.drill, random, last, problems.size()));
    REQUIRE(is_legal(problems.back()));
    REQUIRE((problems.back() != last || parameters == "bonds=2"));
  }
  return problems;
}

}  // namespace

TEST_CASE("`missing=1` hides either number, with any operation and numbers") {
  for (const std::string numbers : {"level=1", "level=4", "level=to20", "within=10", "tables=0,7"}) {
    std::set<std::pair<Operation, Form>> seen;
    for (const Problem& problem : drawn_from("op=5&missing=1&" + numbers)) {
      REQUIRE(problem.has_blank());
      seen.emplace(problem.operation, problem.form);
    }
    CHECK(seen.size() == 8);
  }
}

TEST_CASE("number bonds make their total") {
  for (const int total : {2, 3, 10, 1000}) {
    std::set<int> parts;
    for (const Problem& bond : drawn_from("bonds=" + std::to_string(total))) {
      REQUIRE(bond == Problem{Operation::add, bond.left, total - bond.left, Form::right_missing});
      parts.insert(bond.left);
    }
    CHECK(std::ssize(parts) >= std::min(total - 1, 300));
  }
  MemoryStore store;
  CHECK(TestApp(store, "#practice?bonds=1001").notices().find("bonds=1001") != std::string::npos);
}

TEST_CASE("most divisions with remainders leave one, and all keep to their numbers") {
  for (const auto& [numbers, largest] :
       {std::pair{"", 20}, {"level=1", 9}, {"level=3", 999}, {"within=50", 50}, {"tables=5", 54}}) {
    int exact = 0;
    for (const Problem& problem : drawn_from(std::string("op=4&remainders=1&") + numbers)) {
      REQUIRE((problem.form == Form::with_remainder && problem.left <= largest && problem.left >= problem.right));
      exact += problem.left % problem.right == 0 ? 1 : 0;
    }
    CHECK((exact > 60 && exact < 150));
  }
}

TEST_CASE("a missing number is asked from a list, helped, and counted for the fact that it hides") {
  MemoryStore store;
  TestApp app(store, "#practice?problems=6x?=42,?x7=42,0x?=0,7+?=10?lang=en");
  CHECK(app.notices() == "0x?=0 is left out: it needs exactly one whole-number answer.\n");
  CHECK(asked(app) == "6 times what is 42?");
  app.respond("7");
  CHECK(asked(app) == "What times 7 is 42?");
  app.respond("6");
  CHECK(asked(app) == "7 plus what is 10?");
  app.respond("17");
  CHECK(hint(app) == "Hint: With your number, 7\u00A0+\u00A017 makes 24. It must make 10.");
  tell(app, Help::ShowMe{});
  CHECK(question_of(app).help.answer_text() == "7 + 3 = 10");
  CHECK(question_of(app).help.step_text(app.model.shared.words) == "The missing number is 3.");

  const Sitting sitting{.answers = stored_answers(store, guest_id)};
  const std::vector<const Sitting*> sittings{&sitting};
  const Mastery mastery(sittings, app.now.unix_seconds);
  CHECK(mastery.has_met({Operation::multiply, 6, 7}));
  CHECK_FALSE(mastery.has_met({Operation::divide, 7, 6}));
}

TEST_CASE("a remainder is read from its own box or from the first, and empty means 0") {
  MemoryStore store;
  TestApp app(store, "#practice?remainders=1&problems=17/5,15/5");
  const auto respond = [&](const std::string& first, const std::string& second) {
    tell(app, Question::EditRemainder{second});
    app.respond(first);
    return std::pair(app.screen<Practice>().correct, app.screen<Practice>().incorrect);
  };
  CHECK(respond("3", "two") == std::pair(0, 0));
  CHECK((question_of(app).entry.typed == "3" && question_of(app).focus == Question::Focus::remainder));
  CHECK(respond("", "2") == std::pair(0, 0));
  CHECK(respond("3", "") == std::pair(0, 1));
  CHECK(respond("3", "4294967298") == std::pair(0, 2));
  int correct = 0;
  for (const auto& [first, second] : {std::pair{"3", "2"}, {"3 r 2", ""}, {"3R2", ""}, {"3 reste 2", ""}}) {
    CHECK(respond(first, second) == std::pair(++correct, 2));
    CHECK(respond("3", "") == std::pair(++correct, 2));
  }
  CHECK(stored_answers(store, guest_id).at(2).remainder == 2);
}

TEST_CASE("the grid's result is one answer, which is recorded with its cells") {
  MemoryStore store;
  TestApp app(store, "#practice?columns=1&problems=386x47,47+38");
  tell(app, Question::Write{"2862"});
  tell(app, entry::Submit{});
  CHECK(question_of(app).entry.feedback.text == "Fill in the squares of the answer first.");
  tell(app, Question::Write{"0445122181"});
  for (int press = 0; press < 2; ++press) tell(app, entry::Submit{});
  CHECK(app.screen<Practice>().incorrect == 1);
  CHECK(hint(app) == "Hint: Check your times table. What is 8\u00A0×\u00A07? Then add what you carried.");
  CHECK(stored_answers(store, guest_id).at(0).cells ==
        std::vector<WrittenRow>{{"p1", "2682"}, {"p2", "15440"}, {"a", "18122"}});

  tell(app, Question::Write{"٠7x"});
  CHECK(question_of(app).entry.feedback.text == "Write one digit in each square.");
  CHECK_FALSE(question_of(app).help.marked_cell());
  app.respond("18142");
  CHECK(app.screen<Practice>().correct == 1);
}

TEST_CASE("opening the grid is no help, and a grid that `Show me` filled is no answer") {
  MemoryStore store;
  TestApp app(store, "#practice?problems=47+38,618/6r");
  tell(app, Question::OpenGrid{});
  tell(app, Question::Write{"58"});
  tell(app, entry::Submit{});
  CHECK(is_right_first_time(stored_answers(store, guest_id).at(0)));

  CHECK_FALSE(question_of(app).help.grid);
  while (question_of(app).help.answer_text().empty()) tell(app, Help::ShowMe{});
  tell(app, entry::Submit{});
  tell(app, Question::PointAt{0});
  tell(app, entry::Submit{});
  CHECK(stored_answers(store, guest_id).size() == 1);
}

TEST_CASE("Practice's controls set the kind of question in the link") {
  MemoryStore store;
  TestApp app(store, "#practice?op=1");
  for (std::size_t kind = question_kinds.size(); kind-- > 0;) {
    app.act(Practice::Action(Practice::ChooseKind{kind}));
    const TestApp reloaded(store, app.device.address_bar);
    CHECK(question_kind(reloaded.screen<Practice>().source.drill) == kind);
    CHECK((question_of(reloaded).problem.form == Form::plain) == (kind == 0));
  }
  app.act(Practice::Action(Practice::SwitchColumns{}));
  CHECK(question_of(TestApp(store, app.device.address_bar)).help.grid);
}

TEST_CASE("the layout of division is the link's, or else the device's, or else the language's") {
  MemoryStore store;
  const auto layout_of = [&](const std::string& link) {
    return written_method(TestApp(store, link).model.shared).division;
  };
  CHECK(layout_of("#practice") == DivisionLayout::bracket);
  TestApp app(store, "#practice?division=bracket");
  tell(app, WrittenMethod{DivisionLayout::divisor_on_right});
  CHECK(written_method(app.model.shared).division == DivisionLayout::divisor_on_right);
  CHECK(layout_of("#practice") == DivisionLayout::divisor_on_right);
  CHECK(layout_of("#practice?division=bracket") == DivisionLayout::bracket);
}
