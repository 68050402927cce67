#include "learning/written/worked_steps.h"

#include <doctest/doctest.h>

#include <algorithm>
#include <string>

#include "learning/samples.h"

using namespace tallystick;
using enum Operation;

namespace {

bool is_true(const Step& step) {
  switch (step.kind) {
    case StepKind::set_out:
      return true;
    case StepKind::add_column:
    case StepKind::add_rows:
      return step.a + step.b + step.c == step.result;
    case StepKind::borrow:
      return step.a < step.b && step.result == step.a + 10;
    case StepKind::borrow_for_zero:
      return step.b >= 0 && step.b == step.a - 1;
    case StepKind::subtract_column:
      return step.a - step.b == step.result && step.result >= 0 && step.result <= 9;
    case StepKind::shift:
      return std::ranges::count(std::to_string(step.result), '0') == step.a;
    case StepKind::multiply_digit:
      return (step.a * step.b) + step.c == step.result;
    case StepKind::divide:
      return step.result == step.a / step.b && step.result <= 9;
    case StepKind::take_away:
      return step.c - (step.a * step.b) == step.result && step.result < step.b;
    case StepKind::bring_down:
      return step.result % 10 == step.a;
  }
  return false;
}

// A line of text for each row, three characters a cell: a strike, then what is written. Empty if a mark is misplaced.
std::vector<std::string> draw(const WorkedSteps& work, bool answer_only = false) {
  std::vector<std::string> rows(work.rows, std::string(3 * static_cast<std::size_t>(work.columns), ' '));
  for (const Step& step : work.steps) {
    for (const Mark& mark : step.marks) {
      if (mark.row < 0 || mark.row >= work.rows || mark.column < 0 || mark.column >= work.columns) return {};
      if (answer_only && mark.kind != MarkKind::answer_digit) continue;
      char* cell = &rows[mark.row][3 * static_cast<std::size_t>(mark.column)];
      if (mark.kind == MarkKind::rule || mark.kind == MarkKind::bracket) {
        if (mark.column + mark.value > work.columns) return {};
      } else if ((cell[2] == ' ') == (mark.kind == MarkKind::strike)) {
        return {};
      } else if (mark.kind == MarkKind::strike) {
        cell[0] = '/';
      } else if (mark.kind == MarkKind::sign) {
        cell[2] = " +-x/"[mark.value];
      } else {
        std::ranges::copy(std::to_string(mark.value), cell + (mark.value < 10 ? 2 : 1));
      }
    }
  }
  return rows;
}

std::string answer_on(const WorkedSteps& work) {
  std::string answer;
  for (const std::string& row : draw(work, true)) answer += row;
  std::erase(answer, ' ');
  return answer;
}

// Each step takes in just what the one before carried.
bool carries_follow(const WorkedSteps& work) {
  for (std::size_t i = 1; i < work.steps.size(); ++i) {
    const Step& step = work.steps[i];
    if (step.kind != StepKind::take_away && step.c != work.steps[i - 1].carry) return false;
  }
  return work.steps.back().carry == 0;
}

using Rows = std::vector<std::string>;

}  // namespace

TEST_CASE("the worked steps are each true, fit the sheet and reach the answer") {
  for (const Operation operation : all_operations) {
    std::vector<Problem> problems = samples::problems(operation, 30, 1200);
    for (const int right : {1, 99'999, largest_operand}) problems.push_back({operation, largest_operand, right});
    for (const Problem& problem : problems) {
      if (!is_legal(problem)) continue;
      CAPTURE(compact_text(problem));
      const WorkedSteps work = work_out(problem);
      REQUIRE(std::ranges::all_of(work.steps, is_true));
      REQUIRE(carries_follow(work));
      REQUIRE_FALSE(draw(work).empty());
      REQUIRE(answer_on(work) == std::to_string(problem.answer()));
    }
  }
}

TEST_CASE("sheets look as they do on paper") {
  CHECK(draw(work_out({add, 47, 38})) == Rows{"     1   ",  //
                                              "     4  7",  //
                                              "  +  3  8",  //
                                              "     8  5"});
  CHECK(draw(work_out({subtract, 503, 127})) == Rows{"        9   ",  //
                                                     "     4/10 13",  //
                                                     "   / 5/ 0/ 3",  //
                                                     "  -  1  2  7",  //
                                                     "     3  7  6"});
  CHECK(draw(work_out({multiply, 23, 14})) == Rows{"     1   ",  //
                                                   "     2  3",  //
                                                   "  x  1  4",  //
                                                   "     9  2",  //
                                                   "  2  3  0",  //
                                                   "  1      ",  //
                                                   "  3  2  2"});
  CHECK(draw(work_out({divide, 618, 6})) == Rows{"     1  0  3",  //
                                                 "  6  6  1  8",  //
                                                 "  -  6      ",  //
                                                 "     0  1  8",  //
                                                 "     -  1  8",  //
                                                 "           0"});
}

TEST_CASE("facts are not worked in columns") {
  CHECK_FALSE(is_worked_in_columns({multiply, 12, 12}));
  CHECK_FALSE(is_worked_in_columns({subtract, 15, 7}));
  CHECK(is_worked_in_columns({subtract, 42, 18}));
  CHECK(is_worked_in_columns({divide, 96, 4}));
}
