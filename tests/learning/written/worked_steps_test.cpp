#include "learning/written/worked_steps.h"

#include <doctest/doctest.h>

#include <algorithm>
#include <string>

#include "learning/samples.h"
#include "learning/written/hands.h"

using namespace tallystick;
using enum Operation;

namespace {

bool is_true(const Step& step, const Step& before) {
  switch (step.kind) {
    case StepKind::set_out:
      return false;
    case StepKind::add_column:
    case StepKind::add_rows:
      return step.a + step.b + step.c == step.result;
    case StepKind::multiply_digit:
    case StepKind::multiply_back:
      return (step.a * step.b) + step.c == step.result;
    case StepKind::carry:
    case StepKind::carry_in_front:
      return step.written == before.result / 10;
    case StepKind::lend:
    case StepKind::lend_for_zero:
      return step.b < step.c && step.result == step.a - 1 && step.result >= 0;
    case StepKind::pass_on:
      return step.written == 9;
    case StepKind::add_ten:
      return step.a < step.b && step.result == step.a + 10;
    case StepKind::pay_back:
      return step.result == step.a + 1;
    case StepKind::borrow:
      return step.result == step.a + 10;
    case StepKind::subtract_column:
    case StepKind::take_away:
    case StepKind::carry_left_over:
      return step.a - step.b == step.result && step.result >= 0;
    case StepKind::shift:
      return std::ranges::count(std::to_string(step.result), '0') == step.a;
    case StepKind::divide:
      return step.result == step.a / step.b && step.result <= 9;
    case StepKind::bring_down:
      return step.result % 10 == step.a;
  }
  return false;
}

using Rows = std::vector<std::string>;

// A line of text for each row, three characters a square, with a dot for a spare cell. Empty if two share a square.
Rows draw(const WorkedSteps& work) {
  Rows rows(work.rows, std::string(3 * static_cast<std::size_t>(work.columns), ' '));
  bool fits = true;
  const auto put = [&](Square square, const std::string& text) {
    std::string& row = rows.at(square.row);
    const std::size_t end = 3 * static_cast<std::size_t>(square.column + 1);
    fits = fits && row.at(end - 1) == ' ';
    row.replace(end - text.size(), text.size(), text);
  };
  for (const Mark& mark : work.marks) {
    if (mark.kind == MarkKind::digit) put(mark.square, std::to_string(mark.value));
    if (mark.kind == MarkKind::sign) put(mark.square, {" +-x/"[mark.value]});
    if (mark.kind == MarkKind::rule) fits = fits && mark.square.column + mark.value <= work.columns;
    if (mark.kind == MarkKind::upright) fits = fits && mark.square.row + mark.value <= work.rows;
  }
  for (const Cell& cell : work.cells)
    put(cell.square, cell.step ? std::to_string(work.steps[*cell.step].written) : ".");
  return fits ? rows : Rows{};
}

}  // namespace

TEST_CASE("the worked steps are each true, and fit the sheet, by every method") {
  for (const Operation operation : all_operations) {
    std::vector<Problem> problems = samples::problems(operation, 30, 1200);
    for (const int right : {1, 99'999, largest_operand}) problems.push_back({operation, largest_operand, right});
    for (const Problem& problem : problems) {
      if (!is_legal(problem)) continue;
      CAPTURE(compact_text(problem));
      std::vector<WorkedSteps> sheets = sheets_for(problem, {});
      if (operation == divide) sheets.push_back(work_out(problem, {DivisionLayout::divisor_on_right}));
      for (const WorkedSteps& work : sheets) {
        bool are_true = true;
        for (std::size_t i = 1; i < work.steps.size(); ++i)
          are_true = are_true && is_true(work.steps[i], work.steps[i - 1]);
        REQUIRE((are_true && !draw(work).empty()));
      }
    }
  }
}

TEST_CASE("sheets look as they do on paper") {
  CHECK(draw(work_out({add, 47, 38})) == Rows{"     1   ",  //
                                              "     4  7",  //
                                              "  +  3  8",  //
                                              "  .  8  5"});
  CHECK(draw(work_out({subtract, 503, 127})) == Rows{"     4  9 13",  //
                                                     "     5  0  3",  //
                                                     "  -  1  2  7",  //
                                                     "     3  7  6"});
  CHECK(draw(work_out({multiply, 23, 14})) == Rows{"           2  3",  //
                                                   "  x        1  4",  //
                                                   "           1   ",  //
                                                   "     .  .  9  2",  //
                                                   "        .      ",  //
                                                   "  +  .  2  3  0",  //
                                                   "        1  .   ",  //
                                                   "     .  3  2  2"});
  CHECK(draw(work_out({subtract, 503, 127}, {.compensates = true})) == Rows{"        1  1",  //
                                                                            "     5  0  3",  //
                                                                            "  -  1  2  7",  //
                                                                            "     1  1   ",  //
                                                                            "     3  7  6"});
  CHECK(draw(work_out({divide, 157, 4, Form::with_remainder}, {DivisionLayout::short_division})) ==
        Rows{"     .  3  9     1",  //
             "        .  3      ",  //
             "  4  1  5  7      "});
  CHECK(draw(work_out({divide, 618, 6})) == Rows{"     1  0  3",  //
                                                 "  6  6  1  8",  //
                                                 "  -  6      ",  //
                                                 "     0  1  8",  //
                                                 "     -  1  8",  //
                                                 "        .  0"});
  CHECK(draw(work_out({divide, 618, 6}, {DivisionLayout::divisor_on_right})) == Rows{"     6  1  8  6      ",  //
                                                                                     "  -  6        1  0  3",  //
                                                                                     "     0  1  8         ",  //
                                                                                     "     -  1  8         ",  //
                                                                                     "        .  0         "});
}

TEST_CASE("facts are not worked in columns") {
  CHECK_FALSE(is_worked_in_columns({multiply, 12, 12}));
  CHECK_FALSE(is_worked_in_columns({subtract, 15, 7}));
  CHECK_FALSE(is_worked_in_columns({divide, 17, 5, Form::with_remainder}));
  CHECK(is_worked_in_columns({subtract, 42, 18}));
  CHECK(is_worked_in_columns({divide, 96, 4}));
}
