#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "core/problem.h"

namespace tallystick {

// A square of the paper. Rows count from the top and columns from the left.
struct Square {
  int row = 0;
  int column = 0;
};

enum class MarkKind : std::uint8_t {
  digit,
  // The value is an Operation.
  sign,
  // Along the top of `value` squares, from this one rightwards.
  rule,
  // Down the left of `value` squares, from this one downwards.
  upright,
};

// What is printed on the paper before the work begins.
struct Mark {
  MarkKind kind = MarkKind::digit;
  Square square;
  int value = 0;
};

enum class Line : std::uint8_t {
  answer,
  // A partial product, or what a long division takes away.
  product,
  // What is then left, with the digits that are brought down to it.
  difference,
  carry,
  // What a top digit has become by lending or borrowing: up to 19.
  regrouped,
};

// A square to write in.
struct Cell {
  Line line = Line::answer;
  // Which product or difference, from 1. A carry has that of its product, or 0 for the answer.
  int number = 0;
  // From 0 for the ones.
  int place = 0;
  Square square;
  // The last step that writes in it. A spare cell has none, and is there so that the paper does not give the answer.
  std::optional<std::size_t> step;
  // The printed digits that it is worked from, as positions among the marks.
  std::optional<std::size_t> top;
  std::optional<std::size_t> bottom;

  // Small cells may be left empty.
  [[nodiscard]] bool is_small() const { return line >= Line::carry; }
};

// `a`, `b`, `c` and `result` are the numbers of a Step.
enum class StepKind : std::uint8_t {
  set_out,          // the problem is written in columns
  add_column,       // a + b + the carry c = result
  add_rows,         // the rows' digits in one column come to a; with the carry c, result
  multiply_digit,   // a × b + the carry c = result
  carry,            // the tens of the step before go to a small cell
  carry_in_front,   // or, from the last column, in front of its row
  shift,            // the next digit is worth result, so its row starts with a zeros
  lend,             // b is less than c, so the next column lends: a becomes result
  lend_for_zero,    // the same, where it lends to a zero
  pass_on,          // a zero becomes 10 and lends in its turn
  borrow,           // a becomes result
  subtract_column,  // a − b = result
  divide,           // b goes into a result times
  multiply_back,    // a × b = result
  take_away,        // a − b = result
  bring_down,       // a comes down, making result
};

// Each but the first writes in one cell.
struct Step {
  StepKind kind = StepKind::set_out;
  int a = 0;
  int b = 0;
  int c = 0;
  int result = 0;
  std::size_t cell = 0;
  int written = 0;
};

// A problem set out on squared paper, and the right way to work it.
struct WorkedSteps {
  int rows = 0;
  int columns = 0;
  std::vector<Mark> marks;
  // In the order of the work, which is the same in each layout.
  std::vector<Cell> cells;
  std::vector<Step> steps;

  // Whether the row has only small cells.
  [[nodiscard]] bool is_small_row(int row) const;
};

enum class DivisionLayout : std::uint8_t { bracket, divisor_on_right };

// False where columns would only restate the problem, as for 7 × 8 or 17 ÷ 5.
bool is_worked_in_columns(const Problem& problem);

// Column addition or subtraction, long multiplication or long division, for the calculation of any legal problem.
WorkedSteps work_out(const Problem& problem, DivisionLayout layout = DivisionLayout::bracket);

}  // namespace tallystick
