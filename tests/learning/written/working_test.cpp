#include "learning/written/working.h"

#include <doctest/doctest.h>

#include <array>
#include <string>

#include "learning/samples.h"
#include "learning/written/school_methods.h"
#include "learning/written/slips.h"

using namespace tallystick;
using enum Operation;

namespace {

// All pairs of up to two digits, and a seeded sample of up to four. Divisions may leave a remainder.
std::vector<Problem> problems_to_work(Operation operation) {
  const Form form = operation == divide ? Form::with_remainder : Form::plain;
  std::vector<Problem> all;
  const auto include = [&](int left, int right) {
    if (is_legal({operation, left, right, form})) all.push_back({operation, left, right, form});
  };
  for (int pair = 0; pair < 100 * 100; ++pair) include(pair / 100, pair % 100);
  Random random(15);
  for (const std::size_t pairs = all.size(); all.size() < pairs + 1000;) {
    const int left = samples::number(random, 4);
    include(left, samples::number(random, 4));
  }
  return all;
}

std::string place_of(const CellName& cell) {
  const std::string number = cell.number > 0 ? std::to_string(cell.number) : "";
  return "apdcgbr"[static_cast<int>(cell.line)] + number + ":" + std::to_string(cell.place);
}

std::string place_of(const Working& working, std::size_t position) { return place_of(working.sheet().cells[position]); }

std::string first_wrong(const Working& working) {
  const auto wrong = working.first_wrong();
  return wrong ? place_of(working, *wrong) : "none";
}

bool is_accepted(const Working& working, const Problem& problem) {
  const std::int64_t left = problem.left;
  const std::int64_t right = problem.right;
  const bool divides = problem.operation == divide;
  const std::array results{left + right, left - right, left * right, divides ? left / right : 0};
  const auto result = working.result();
  return !working.first_wrong() && result && result->number == results[static_cast<int>(problem.operation) - 1] &&
         result->remainder == (divides ? left % right : 0);
}

std::vector<WrittenRow> sorted(std::vector<WrittenRow> rows) {
  std::ranges::sort(rows);
  return rows;
}

Answer miss_with(const Problem& problem, const std::vector<WrittenRow>& rows) {
  const Working::Result result = Working(problem, rows).result().value_or(Working::Result{});
  return {.problem = problem, .response = result.number, .remainder = result.remainder, .cells = rows};
}

}  // namespace

TEST_CASE("the grid accepts every right working, and marks the cell of one planted slip") {
  Random random(3);
  for (const Operation operation : all_operations) {
    for (const Problem& problem : problems_to_work(operation)) {
      CAPTURE(compact_text(problem));
      const school::Paper paper = school::work(problem);
      REQUIRE(is_accepted(Working(problem, paper.recorded()), problem));
      const school::Style spare_style{.writes_small = random.one_in(2), .writes_all = false};
      REQUIRE(is_accepted(Working(problem, school::work(problem, spare_style).recorded()), problem));

      // With no carries, and no key but the digits.
      Working typed(problem);
      for (const int digit : paper.strokes) typed.write(digit);
      REQUIRE(is_accepted(typed, problem));
      REQUIRE(sorted(typed.rows()) == school::work(problem, {.writes_small = false}).recorded());

      school::Paper slipped = paper;
      auto& [row, places] = *std::next(slipped.rows.begin(), static_cast<int>(random.index(slipped.rows.size())));
      auto& [place, number] = *std::next(places.begin(), static_cast<int>(random.index(places.size())));
      // A regrouped digit that is 3 to 7 out is no stage of any right working, unless it is a little 1.
      number = row == "g" ? (number + random.between(3, 7)) % 10 : (number + random.between(1, 9)) % 10;
      if (row == "g" && number == 1) number = 11;
      REQUIRE(first_wrong(Working(problem, slipped.recorded())) == row + ":" + std::to_string(place));
    }
  }
}

TEST_CASE("`Show me` changes one cell at a time, and ends with the textbook's working") {
  for (const Operation operation : all_operations) {
    for (const Problem& problem : samples::problems(operation, 12, 300)) {
      CAPTURE(compact_text(problem));
      Working working(problem);
      for (std::size_t step = 1; step < working.sheet().steps.size(); ++step) {
        const Working before = working;
        REQUIRE(working.next_step() == step);
        working.show(step);
        int changed = 0;
        for (std::size_t cell = 0; cell < working.sheet().cells.size(); ++cell)
          changed += working.written(cell) != before.written(cell) ? 1 : 0;
        REQUIRE(changed == 1);
        Working undone = working;
        undone.take_back(step);
        REQUIRE(undone.rows() == before.rows());
      }
      REQUIRE_FALSE((working.next_step() || working.has_writing()));
      REQUIRE(sorted(working.rows()) == school::work(problem).recorded());
    }
  }
}

TEST_CASE("`Show me` goes on from where the child is, and mends the first wrong cell") {
  const Problem problem{add, 4786, 3859};
  const auto next_cell = [&](const std::vector<WrittenRow>& rows) {
    const Working working(problem, rows);
    return place_of(working, working.sheet().steps[working.next_step().value_or(0)].cell);
  };
  CHECK(next_cell({{"a", "45"}}) == "c:2");
  CHECK(next_cell({{"a", "45"}, {"c", "1__"}}) == "a:2");
  CHECK(next_cell({{"a", "8545"}, {"c", "1__"}}) == "a:2");
  CHECK(next_cell({{"a", "45"}, {"c", "2_"}}) == "c:1");

  Working too_long(problem, {{"a", "18645"}});
  too_long.show(too_long.sheet().steps.size() - 1);
  CHECK(too_long.rows() == std::vector<WrittenRow>{{"a", "8645"}});
}

TEST_CASE("other right ways to write are accepted") {
  const auto accepts = [](const Problem& problem, const std::vector<WrittenRow>& rows) {
    return is_accepted(Working(problem, rows), problem);
  };
  CHECK(accepts({subtract, 4003, 1278}, {{"g", "3,10,10,13"}, {"a", "2725"}}));
  CHECK(accepts({subtract, 4003, 1278}, {{"g", "1,1,1"}, {"a", "2725"}}));
  CHECK(accepts({subtract, 103, 98}, {{"a", "005"}}));
  CHECK(accepts({add, 12, 13}, {{"c", "0_"}, {"a", "025"}}));
  CHECK(accepts({multiply, 386, 47}, {{"a", "18142"}}));
  CHECK(accepts({divide, 4228, 7}, {{"a", "604"}}));
  CHECK(accepts({divide, 4228, 7}, {{"a", "604"}, {"p1", "42__"}, {"d1", "28"}, {"p2", "28"}}));
}

TEST_CASE("the pencil comes back from a small cell, waits for a regrouped ten's ones, and rubs out backwards") {
  Working working({subtract, 42, 18});
  const std::size_t start = working.pencil();
  working.point_at(working.sheet().steps[1].cell);
  working.write(3);
  CHECK(working.pencil() == start);
  working.point_at(working.sheet().steps[2].cell);
  for (const int digit : {1, 2, 4, 9}) working.write(digit);
  CHECK(working.rows() == std::vector<WrittenRow>{{"g", "3,12"}, {"a", "94"}});
  for (int times = 0; times < 3; ++times) working.erase();
  CHECK(working.rows() == std::vector<WrittenRow>{{"g", "3,12"}});
  CHECK(working.pencil() == start);
  CHECK_FALSE(Working({divide, 4228, 7}, {{"a", "6_4"}}).result());

  // Up through the first row, to a carry of the second.
  Working product({multiply, 386, 47}, {{"p1", "2702"}, {"p2", "4_"}});
  for (const char* through : {"p1:2", "c2:1"}) {
    for (std::size_t cell = 0; cell < product.sheet().cells.size(); ++cell) {
      if (place_of(product, cell) == through) product.point_at(cell);
    }
  }
  product.write(2);
  CHECK(place_of(product, product.pencil()) == "p2:2");
}

TEST_CASE("a slip's cause is read from the working") {
  struct Case {
    Problem problem;
    std::vector<WrittenRow> rows;
    const char* cell;
    Cause cause;
    const char* fact = "";
  };
  const Problem product{multiply, 386, 47};
  const Problem difference{subtract, 4003, 1278};
  const Problem quotient{divide, 4228, 7};
  const std::vector<Case> cases{
      {product, {{"p1", "2682"}, {"p2", "15440"}, {"a", "18122"}}, "p1:1", Cause::table_fact, "8x7"},
      {product, {{"p1", "2692"}, {"c1", "3_"}, {"a", "18132"}}, "c1:1", Cause::table_fact, "6x7"},
      {product, {{"p1", "2662"}, {"p2", "15440"}, {"a", "18102"}}, "p1:1", Cause::carry_dropped},
      {product, {{"p1", "2702"}, {"p2", "1544"}, {"a", "4246"}}, "p2:0", Cause::product_not_shifted},
      {product, {{"p1", "2702"}, {"p2", "15440"}, {"a", "17142"}}, "a:3", Cause::carry_dropped},
      {{multiply, 302, 3}, {{"a", "936"}}, "a:1", Cause::zero_in_a_column},
      {{add, 47, 38}, {{"a", "86"}}, "a:0", Cause::step_slip, "7+8"},
      {{add, 67, 58}, {{"a", "25"}}, "a:2", Cause::carry_dropped},
      {difference, {{"a", "3275"}}, "a:1", Cause::smaller_from_larger},
      {difference, {{"a", "2835"}}, "a:1", Cause::borrow_across_zero},
      {difference, {{"a", "2726"}}, "a:0", Cause::step_slip, "13-8"},
      {{subtract, 42, 18}, {{"a", "34"}}, "a:1", Cause::borrow_not_paid},
      {{subtract, 42, 18}, {{"g", "5,12"}, {"a", "44"}}, "g:1", Cause::regrouped_wrongly},
      {quotient, {{"a", "644"}}, "a:1", Cause::quotient_zero_lost},
      {quotient, {{"a", "504"}}, "a:2", Cause::quotient_digit, "42/7r"},
      {quotient, {{"a", "611"}, {"p1", "41__"}}, "p1:2", Cause::table_fact, "6x7"},
      {quotient, {{"a", "611"}, {"p1", "42__"}, {"d1", "08_"}}, "d1:1", Cause::wrong_digit_brought_down}};
  for (const Case& one : cases) {
    const Answer miss = miss_with(one.problem, one.rows);
    CAPTURE(miss.response);
    const Slip slip = find_slip(miss).value_or(Slip{});
    CHECK(place_of(slip.cell) == one.cell);
    CHECK(slip.cause == one.cause);
    CHECK((slip.fact ? compact_text(*slip.fact) : "") == one.fact);
    CHECK((diagnose(miss).has(one.cause) && diagnose(miss).size() == 1));
  }
}

TEST_CASE("a grid that was left for the box, or that holds nonsense, is blamed for nothing") {
  const Problem problem{multiply, 386, 47};
  CHECK_FALSE(find_slip({.problem = problem, .response = 5, .cells = {{"p1", "02"}}}));
  CHECK_FALSE(find_slip({.problem = problem, .response = 5, .cells = {{"a", "18142"}}}));
  CHECK_FALSE(
      find_slip({.problem = {subtract, 42, 18}, .response = 5, .cells = {{"g", ",,-1,é"}, {"a", "x"}, {"", ""}}}));
}

TEST_CASE("a remainder has causes of its own") {
  const auto causes = [](int response, int remainder) {
    return hint_for(diagnose(
        Answer{.problem = {divide, 17, 5, Form::with_remainder}, .response = response, .remainder = remainder}));
  };
  CHECK(causes(3, 2).empty());
  CHECK(causes(2, 7) == std::vector{mistake(Cause::remainder_too_big).hint});
  CHECK(causes(3, 0) == std::vector{mistake(Cause::remainder_wrong).hint});
  CHECK(causes(4, 2) == std::vector{mistake(Cause::too_many_groups).hint});
  CHECK(causes(22, 0) == std::vector{mistake(Cause::other_operation).hint});
  // 15 − 5, but 15 is nowhere on show.
  CHECK(causes(10, 0).empty());
}
