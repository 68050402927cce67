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
  // The `r` before a remainder.
  remainder,
  // A decimal point, after this square.
  point,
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
  // What a top digit has become by lending or borrowing, up to 19, or a little 1 for the ten that it gains.
  regrouped,
  // The 1 that a bottom digit gains, in subtraction by compensation.
  paid_back,
  // What a short division carries to the next digit.
  left_over,
};

// What a cell is known by, on any sheet of one problem.
struct CellName {
  Line line = Line::answer;
  // Which product or difference, from 1. A carry has that of its product, or 0 for the answer.
  int number = 0;
  // From 0 for the ones.
  int place = 0;

  // Small cells may be left empty.
  [[nodiscard]] bool is_small() const { return line >= Line::carry; }
  [[nodiscard]] bool takes_two_digits() const { return line > Line::carry; }

  friend bool operator==(const CellName&, const CellName&) = default;
};

// A square to write in.
struct Cell : CellName {
  Square square;
  // The last step that writes in it. A spare cell has none, and is there so that the paper does not give the answer.
  std::optional<std::size_t> step;
  // The printed digits that it is worked from, as positions among the marks.
  std::optional<std::size_t> top;
  std::optional<std::size_t> bottom;

  [[nodiscard]] const CellName& name() const { return *this; }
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
  add_ten,          // a is less than b, so it gains ten and becomes result
  pay_back,         // so the next bottom digit gains one: a becomes result
  subtract_column,  // a − b = result
  divide,           // b goes into a result times
  multiply_back,    // a × b = result
  take_away,        // a − b = result
  bring_down,       // a comes down, making result
  carry_left_over,  // a − b = result, which goes before the next digit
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

enum class DivisionLayout : std::uint8_t { bracket, divisor_on_right, short_division };

// What a school teaches.
struct WrittenMethod {
  DivisionLayout division = DivisionLayout::bracket;
  // Subtraction adds ten to the top and one to the next bottom digit, in place of lending.
  bool compensates = false;

  friend bool operator==(const WrittenMethod&, const WrittenMethod&) = default;
};

// How sheets of one method differ.
struct Variation {
  // In front of a quotient, and whether each has its `− 0`.
  int leading_zeros = 0;
  bool has_leading_rows = false;
  // Any other zero of a quotient or a multiplier has a row.
  bool has_zero_rows = false;
  // Of the partial products.
  bool largest_first = false;
  // In a sum or a difference of decimals, so many digits of each number come after its point.
  int places = 0;
};

// A problem set out on squared paper, and a right way to work it.
struct WorkedSteps {
  WrittenMethod method;
  int rows = 0;
  int columns = 0;
  std::vector<Mark> marks;
  // In the order of the work.
  std::vector<Cell> cells;
  std::vector<Step> steps;

  // Whether the row has only small cells.
  [[nodiscard]] bool is_small_row(int row) const;
  [[nodiscard]] bool is_short_division() const { return method.division == DivisionLayout::short_division; }
  [[nodiscard]] std::optional<std::size_t> find(const CellName& name) const;
};

// False where columns would only restate the problem, as for 7 × 8 or 17 ÷ 5.
bool is_worked_in_columns(const Problem& problem);
// A fact has none, though its answer may be typed into the grid. Any division can be set out.
bool has_working(const Problem& problem);

// Column addition or subtraction, long multiplication or long division, for the calculation of any legal problem.
// Short division is for divisors of one or two digits, and a longer one gets the bracket.
WorkedSteps work_out(const Problem& problem, WrittenMethod method = {}, const Variation& variation = {});

}  // namespace tallystick
