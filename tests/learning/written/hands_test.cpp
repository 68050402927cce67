#include <doctest/doctest.h>

#include <string>
#include <vector>

#include "learning/samples.h"
#include "learning/written/mistakes.h"
#include "learning/written/school_methods.h"
#include "learning/written/slips.h"
#include "learning/written/working.h"

using namespace tallystick;
using enum Operation;

namespace {

struct Taught {
  std::string name;
  Operation operation;
  school::Style style;
  WrittenMethod method;
};

constexpr WrittenMethod on_right{DivisionLayout::divisor_on_right};
constexpr WrittenMethod short_way{DivisionLayout::short_division};
constexpr WrittenMethod compensating{.compensates = true};

const std::vector<Taught>& ways_taught() {
  static const std::vector<Taught> ways{
      {"carries written", add, {.strokes_small = true}},
      {"crossing out", subtract, {.strokes_small = true}},
      {"compensation", subtract, {.compensates = true}, compensating},
      {"compensation, with its 1s", subtract, {.strokes_small = true, .compensates = true}, compensating},
      {"compensation, on the other grid", subtract, {.strokes_small = true, .compensates = true}},
      {"largest first", multiply, {.largest_first = true}},
      {"carries written", multiply, {.strokes_small = true}},
      {"largest first, with carries", multiply, {.strokes_small = true, .largest_first = true}},
      {"rows of zeros", multiply, {.has_zero_rows = true}},
      {"no zeros to hold a place", multiply, {.writes_all = false}},
      {"− 0", divide, {.has_zero_rows = true}},
      {"leading zeros", divide, {.has_leading_zeros = true}},
      {"both", divide, {.has_zero_rows = true, .has_leading_zeros = true}},
      {"both, on the right", divide, {.has_zero_rows = true, .has_leading_zeros = true}, on_right},
      {"taking away in the head", divide, {.writes_all = false}, on_right},
      {"from the right", divide, {.writes_all_from_right = true}},
      {"from the left", divide, {.writes_all_from_left = true}},
      {"short", divide, {.is_short = true}, short_way},
      {"short, with carries", divide, {.strokes_small = true, .is_short = true}, short_way},
      {"short, with zeros", divide, {.has_leading_zeros = true, .is_short = true}},
      {"short, with both", divide, {.strokes_small = true, .has_leading_zeros = true, .is_short = true}},
  };
  return ways;
}

// Every pair up to 25, and a seeded sample of up to four digits.
std::vector<Problem> problems_for(const Taught& way) {
  std::vector<Problem> all;
  const auto include = [&](int left, int right) {
    for (const Form form : {Form::plain, Form::with_remainder}) {
      const Problem problem{way.operation, left, right, form};
      if (is_legal(problem) && (!way.style.is_short || right < 100)) all.push_back(problem);
    }
  };
  for (int pair = 0; pair < 26 * 26; ++pair) include(pair / 26, pair % 26);
  Random random(21);
  for (const std::size_t small = all.size(); all.size() < small + 400;) {
    const int left = samples::number(random, 4);
    include(left, samples::number(random, way.operation == divide ? 2 : 4));
  }
  return all;
}

bool gives_answer(Working& working, const Problem& problem) {
  const auto result = working.finish();
  return result && problem.is_answered_by(result->number, result->remainder);
}

Working typed_on(const Problem& problem, std::string_view digits, WrittenMethod method = {}) {
  Working working(problem, method);
  for (const char digit : digits) working.write(digit - '0');
  return working;
}

void write_in(Working& working, const CellName& name, std::string_view digits) {
  working.point_at(working.sheet().find(name).value_or(0));
  for (const char digit : digits) working.write(digit - '0');
}

}  // namespace

TEST_CASE("every method that schools teach is accepted, in the order in which a hand writes it") {
  for (const Taught& way : ways_taught()) {
    for (const Problem& problem : problems_for(way)) {
      const school::Paper paper = school::work(problem, way.style);
      std::string digits;
      for (const int digit : paper.strokes) digits += std::to_string(digit);
      Working working = typed_on(problem, digits, way.method);
      const bool is_right = gives_answer(working, problem) && !working.first_wrong();
      if (!is_right) FAIL_CHECK(way.name << ": " << compact_text(problem) << " typed as " << digits);
      // As a child who taps each cell would leave it.
      const Working recorded(problem, paper.recorded());
      const bool lacks_its_mark = way.style.is_short && !paper.rows.contains("r");
      if (!lacks_its_mark && recorded.first_wrong())
        FAIL_CHECK(way.name << ": " << compact_text(problem) << " recorded");
    }
  }
}

TEST_CASE("the answer alone is accepted, from either end") {
  for (const Operation operation : all_operations) {
    for (const Problem& problem : samples::problems(operation, 14, 60)) {
      const std::string said = std::to_string(problem.answer());
      Working from_left = typed_on(problem, said);
      Working from_right = typed_on(problem, std::string(said.rbegin(), said.rend()));
      CAPTURE(compact_text(problem));
      REQUIRE(gives_answer(from_left, problem));
      if (operation != divide) REQUIRE(gives_answer(from_right, problem));
    }
  }
  CHECK(typed_on({multiply, 6, 7}, "42").rows() == std::vector<WrittenRow>{{"a", "42"}});
  CHECK(typed_on({multiply, 6, 7}, "48").rows() == std::vector<WrittenRow>{{"a", "48"}});
  CHECK(typed_on({divide, 156, 4}, "039").rows() == std::vector<WrittenRow>{{"a", "039"}});
  CHECK(typed_on({divide, 816, 8}, "180100162160").result().value_or(Working::Result{}).number == 102);
}

TEST_CASE("one slip does not move the digits about, and is marked where it was made") {
  Random random(8);
  int moved = 0;
  int tried = 0;
  for (const Operation operation : all_operations) {
    for (const Problem& problem : samples::problems(operation, -1, 150)) {
      if (!is_worked_in_columns(problem)) continue;
      std::vector<int> strokes = school::work(problem).strokes;
      Working right(problem);
      Working slipped(problem);
      const std::size_t slip = random.index(strokes.size());
      std::optional<CellName> cell;
      for (std::size_t i = 0; i < strokes.size(); ++i) {
        if (i == slip) cell = right.sheet().cells[right.pencil()].name();
        right.write(strokes[i]);
        slipped.write(i == slip ? (strokes[i] + random.between(1, 9)) % 10 : strokes[i]);
      }
      slipped.finish();
      const auto wrong = slipped.first_wrong();
      ++tried;
      moved += wrong && slipped.sheet().cells[*wrong].name() == cell ? 0 : 1;
    }
  }
  // Now and then a slip and the digit after it are just what another method writes.
  CHECK(tried > 400);
  CHECK(moved * 50 < tried);
}

TEST_CASE("after a little 1 the pencil moves on, and only the rest of a regrouped ten joins it") {
  const Problem problem{subtract, 52, 17};
  Working little(problem);
  write_in(little, {Line::regrouped, 0, 0}, "153");
  CHECK(little.rows() == std::vector<WrittenRow>{{"g", "1"}, {"a", "35"}});
  Working whole(problem);
  write_in(whole, {Line::regrouped, 0, 0}, "1253");
  CHECK(whole.rows() == std::vector<WrittenRow>{{"g", "12"}, {"a", "35"}});
}

TEST_CASE("a carry that led nowhere is not blamed for a slip elsewhere") {
  const Problem problem{multiply, 347, 26};
  const Answer miss{
      .problem = problem, .response = 9122, .cells = {{"c1", "1_"}, {"p1", "2082"}, {"p2", "6940"}, {"a", "9122"}}};
  CHECK(find_slip(miss).value_or(Slip{}).cell == CellName{Line::answer, 0, 2});
}

TEST_CASE("a slip is read by the method that the child used") {
  const auto slip_in = [](const Problem& problem, std::string_view digits, WrittenMethod method) {
    Working working = typed_on(problem, digits, method);
    const Working::Result result = working.finish().value_or(Working::Result{});
    return find_slip({.problem = problem, .response = result.number, .cells = working.rows()}).value_or(Slip{});
  };
  CHECK(slip_in({subtract, 72, 17}, "53", compensating).fact == Problem{subtract, 7, 2});
  CHECK(slip_in({subtract, 72, 17}, "53", {}).fact == Problem{subtract, 6, 1});
  CHECK(slip_in({subtract, 72, 17}, "56", compensating).cause == Cause::borrow_not_paid);
  CHECK(slip_in({multiply, 386, 47},
                "04451"
                "2862"
                "22181",
                {})
            .cell == CellName{Line::product, 2, 1});
  CHECK(slip_in({divide, 156, 4}, "038", short_way).fact == Problem{divide, 36, 4, Form::with_remainder});
}

TEST_CASE("a change of method keeps what is written") {
  Working working = typed_on({divide, 4228, 7}, "642");
  working.set_method(on_right);
  for (const int digit : {0, 2, 0, 8, 4, 2, 8, 0}) working.write(digit);
  CHECK(gives_answer(working, {divide, 4228, 7}));
}
