// A child who is right is never told "No".
#include <doctest/doctest.h>

#include <string>

#include "fakes/test_app.h"
#include "screens/practice/practice.h"

using namespace tallystick;

namespace {

struct ChildAtSum : TestApp {
  ChildAtSum(MemoryStore& store, const std::string& parameters) : TestApp(store, "#practice?" + parameters) {}

  [[nodiscard]] const Question& question() const { return screen<Practice>().round.question; }
  [[nodiscard]] std::pair<int, int> counters() const {
    return {screen<Practice>().correct, screen<Practice>().incorrect};
  }
  [[nodiscard]] std::string hint() const { return question().help.hint_text(model.shared.words); }
  [[nodiscard]] const std::string& feedback() const { return question().entry.feedback.text; }
  void tell(const Question::Action& action) { act(Practice::Action(action), 4000); }

  // To wherever the focus is, and then Enter.
  void type(const std::string& digits) {
    const Question::Focus focus = question().focus;
    if (focus == Question::Focus::grid) tell(Question::Write{digits});
    if (focus == Question::Focus::answer) tell(entry::Edit{question().entry.typed + digits});
    if (focus == Question::Focus::remainder) tell(Question::EditRemainder{question().typed_remainder + digits});
    tell(entry::Submit{});
  }
};

}  // namespace

TEST_CASE("a fact is typed into the grid as it is said, and again after a miss") {
  MemoryStore store;
  ChildAtSum child(store, "problems=6x7,7x8&columns=1");
  child.type("42");
  child.type("48");
  CHECK(child.hint().starts_with("Hint: Did you land one step away"));
  child.type("56");
  CHECK(child.counters() == std::pair(2, 1));
}

TEST_CASE("asked how many are left over, the child types only that") {
  for (const std::string reply : {"2", "3 r 2"}) {
    for (const std::string grid : {"0", "1"}) {
      MemoryStore store;
      ChildAtSum child(store, "problems=17/5r&columns=" + grid);
      child.type("3");
      CHECK(child.hint() == "Hint: The number of groups is right. How many are left over?");
      child.tell(entry::Submit{});
      child.type(reply);
      CHECK((child.question().focus == Question::Focus::grid) == (grid == "1"));
      CHECK(child.counters() == std::pair(1, 1));
    }
  }
}

TEST_CASE("a wrong answer that is typed alone is a miss as it was said, and the right one can follow") {
  const std::vector<std::array<std::string, 3>> cases{
      {"2x5", "100", "10"},  {"5+4", "90", "9"},        {"6x7", "452", "42"},   {"80/4", "200", "20"},
      {"156/4", "38", "39"}, {"20/2", "5", "10"},       {"816/8", "12", "102"}, {"58+67", "115", "125"},
      {"52-17", "45", "35"}, {"347x26", "9122", "9022"}};
  for (const auto& [problem, wrong, right] : cases) {
    MemoryStore store;
    ChildAtSum child(store, "columns=1&problems=" + problem);
    child.type(wrong);
    child.type(right);
    const std::vector<Answer> answers = stored_answers(store, guest_id);
    const bool is_as_said =
        answers.size() == 2 && std::to_string(answers[0].response) == wrong && answers[1].is_right();
    if (!is_as_said) FAIL_CHECK(problem);
  }
}

TEST_CASE("right work in a hand of the child's own is right") {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"347x26", "280204969022"}, {"23x12", "46230276"}, {"52-17", "12453"}, {"52-17", "1453"},
      {"503-278", "410913522"},   {"28+17", "154"},      {"23x4", "129"},    {"816/8", "18010162160"},
      {"17/5r", "3r2"},           {"157/4r", "39R1"}};
  for (const auto& [problem, digits] : cases) {
    MemoryStore store;
    ChildAtSum child(store, "columns=1&problems=" + problem);
    child.type(digits);
    if (child.counters() != std::pair(1, 0)) FAIL_CHECK(problem << " " << digits);
  }
}

TEST_CASE("a change to short division keeps the quotient, and nothing else becomes part of it") {
  MemoryStore store;
  ChildAtSum child(store, "columns=1&problems=156/4");
  child.tell(Question::Write{"31236"});
  child.tell(WrittenMethod{DivisionLayout::short_division});
  child.type("9");
  CHECK(child.counters() == std::pair(1, 0));
}

TEST_CASE("a right remainder outlasts a slip on the grid") {
  MemoryStore store;
  ChildAtSum child(store, "problems=157/4r&columns=1&division=short");
  child.tell(Question::Write{"38"});
  child.tell(Question::EditRemainder{"1"});
  child.tell(entry::Submit{});
  child.tell(entry::Submit{});
  CHECK(child.question().typed_remainder == "1");
  child.type("9");
  CHECK(child.counters() == std::pair(1, 1));
}

TEST_CASE("after some of `Show me` the child goes on at the pencil, or types the whole answer") {
  for (const std::string rest : {"21", "125"}) {
    MemoryStore store;
    ChildAtSum child(store, "problems=58+67");
    for (int press = 0; press < 3; ++press) child.tell(Help::ShowMe{});
    CHECK(child.question().focus == Question::Focus::grid);
    child.type(rest);
    CHECK(child.counters() == std::pair(1, 0));
  }
}

TEST_CASE("a stated answer is typed into the box") {
  MemoryStore store;
  ChildAtSum child(store, "problems=58+67&columns=1");
  for (const char* wrong : {"621", "7", "8"}) child.type(wrong);
  CHECK(child.question().help.answer_text() == "58 + 67 = 125");
  CHECK(child.question().focus == Question::Focus::answer);
  child.type("125");
  CHECK(child.counters() == std::pair(1, 3));
}

TEST_CASE("`Check` on a grid that `Show me` has filled asks for the answer") {
  MemoryStore store;
  ChildAtSum child(store, "problems=58+67");
  for (int press = 0; press < 6; ++press) child.tell(Help::ShowMe{});
  child.tell(Question::PointAt{0});
  child.tell(entry::Submit{});
  CHECK(child.feedback() == "Now type the answer.");
  child.type("125");
  CHECK(child.counters() == std::pair(1, 0));
}

TEST_CASE("`Show me` on a missing number asks for that number") {
  MemoryStore store;
  ChildAtSum child(store, "problems=6x?=42");
  child.tell(Help::ShowMe{});
  CHECK(child.feedback() == "Now type the missing number.");
}

TEST_CASE("the working outlasts the grid's switch, and a hint goes with the working") {
  MemoryStore store;
  ChildAtSum child(store, "problems=386x47");
  child.tell(Question::OpenGrid{});
  child.tell(Question::Write{"2862"});
  for (int times = 0; times < 2; ++times) child.act(Practice::Action(Practice::SwitchColumns{}));
  child.type("0445122181");
  CHECK(child.hint().find("times table") != std::string::npos);
  child.act(Practice::Action(Practice::ResetCounters{}));
  CHECK(child.hint().empty());
}

TEST_CASE("no sentence of a step runs one number into the next") {
  MemoryStore store;
  ChildAtSum child(store, "problems=401/5r");
  while (!child.question().help.states_answer()) child.tell(Help::ShowMe{});
  CHECK(child.question()
            .help.step_text(child.model.shared.words)
            .ends_with("Write 0. So 80 groups of 5 make 400, with 1 left over."));
}

TEST_CASE("sums come with carrying and borrowing, or without") {
  const auto digit_sum = [](std::int64_t number) {
    int sum = 0;
    for (const char digit : std::to_string(number)) sum += digit - '0';
    return sum;
  };
  for (const std::string numbers : {"level=2", "level=4", "level=to20", "within=10", "within=1000000", "tables=8,9"}) {
    for (const bool regroups : {false, true}) {
      MemoryStore store;
      const ChildAtSum child(store, "op=1,2&" + numbers + (regroups ? "&regroup=1" : "&regroup=0"));
      REQUIRE(child.notices().empty());
      Random random(2);
      std::optional<Problem> last;
      for (int i = 0; i < 200; ++i) {
        const Problem sum = next_problem(child.screen<Practice>().source.drill, random, last, 0);
        // Each carry takes nine from the sum of the digits.
        const bool adds = sum.operation == Operation::add;
        const int parts = digit_sum(sum.right) + digit_sum(adds ? sum.left : sum.result());
        REQUIRE((parts != digit_sum(adds ? sum.result() : sum.left)) == regroups);
        last = sum;
      }
    }
  }
  MemoryStore store;
  CHECK(ChildAtSum(store, "op=2&level=1&regroup=1").notices().starts_with("This link asks for carrying or borrowing"));
}

TEST_CASE("long divisions are almost never by 1 or by themselves, unless a seed has fixed them") {
  const auto trivial_in_1000 = [](const std::string& parameters) {
    MemoryStore store;
    const ChildAtSum child(store, "op=4&" + parameters);
    Random random(5);
    int trivial = 0;
    for (int i = 0; i < 1000; ++i) {
      const Problem division = next_problem(child.screen<Practice>().source.drill, random, std::nullopt, 0);
      trivial += division.right == 1 || division.right == division.left ? 1 : 0;
    }
    return trivial;
  };
  for (const char* level : {"level=2", "level=3", "level=4"}) CHECK(trivial_in_1000(level) < 15);
  CHECK(trivial_in_1000("level=3&seed=1") > 150);
}
