#pragma once

#include <cstdint>
#include <vector>

#include "core/problem.h"

namespace tallystick {

enum class MarkKind : std::uint8_t {
  digit,
  // A digit of the final answer.
  answer_digit,
  // A carry, or what a column holds after a borrow: up to 19, written small.
  small,
  // Through what is already in the cell.
  strike,
  // The value is an Operation.
  sign,
  // Along the top of `value` cells, from this one rightwards.
  rule,
  // A rule that also runs down the left of this cell, as in long division.
  bracket,
};

// Something written on squared paper. Rows count from the top and columns from the left.
struct Mark {
  MarkKind kind = MarkKind::digit;
  int row = 0;
  int column = 0;
  int value = 0;
};

// `a`, `b`, `c` and `result` are the numbers of a Step.
enum class StepKind : std::uint8_t {
  set_out,          // write the problem in columns
  add_column,       // a + b + the carry c = result
  borrow,           // a is less than b, so borrow: it becomes result
  borrow_for_zero,  // a zero has nothing to lend, so it borrows first: a becomes b
  subtract_column,  // a − b = result
  shift,            // the next digit is worth result, so its row starts with a zeros
  multiply_digit,   // a × b + the carry c = result
  add_rows,         // the rows' digits in one column come to a; with the carry c, result
  divide,           // b goes into a result times
  take_away,        // a × b is taken from c, leaving result
  bring_down,       // a comes down, making result
};

struct Step {
  StepKind kind = StepKind::set_out;
  int a = 0;
  int b = 0;
  int c = 0;
  int result = 0;
  // What is carried on to the next column.
  int carry = 0;
  // What this step adds to the sheet.
  std::vector<Mark> marks;
};

struct WorkedSteps {
  int rows = 0;
  int columns = 0;
  std::vector<Step> steps;
};

// False where columns would only restate the problem, as for 7 × 8.
bool is_worked_in_columns(const Problem& problem);

// Column addition or subtraction, long multiplication or long division, for any legal problem.
WorkedSteps work_out(const Problem& problem);

}  // namespace tallystick
