#include "learning/written/worked_steps.h"

#include <algorithm>
#include <bit>
#include <utility>

#include "learning/digits.h"
#include "learning/facts/facts.h"

namespace tallystick {
namespace {

// Above the top number there is room for a row of small cells.
constexpr int top_row = 1;
constexpr int bottom_row = top_row + 1;
constexpr int first_result_row = top_row + 2;
constexpr int largest_short_divisor = 99;

// A line of cells, and where it lies.
struct Row {
  Line line;
  int number;
  int row;
  // How far to the left of its place each cell is drawn.
  int offset = 0;
};

// Writes by place, counted from the right, and sizes the sheet when the work is finished.
class Sheet {
 public:
  Sheet(WrittenMethod method, int places) : work_{.method = method}, places_(places) { work_.steps.emplace_back(); }

  // A decimal has a digit before its point, if only a 0.
  [[nodiscard]] int digits_of(std::int64_t number) const { return std::max(digit_count(number), places_ + 1); }
  void print_point(int row) {
    if (places_ > 0) print(MarkKind::point, row, places_, 0);
  }

  void print(MarkKind kind, int row, int place, int value) { work_.marks.push_back({kind, {row, place}, value}); }
  void print_number(int row, int last_place, int number) {
    for (int place = 0; place < digits_of(number); ++place)
      print(MarkKind::digit, row, last_place + place, digit_at(number, place));
  }

  // It is made the first time that it is asked for.
  std::size_t cell(const Row& row, int place) {
    const CellName name{row.line, row.number, place};
    if (const auto made = work_.find(name)) return *made;
    work_.cells.push_back({name, {row.row, place + row.offset}});
    return work_.cells.size() - 1;
  }
  void fill_out(const Row& row, int from, int end) {
    for (int place = from; place < end; ++place) cell(row, place);
  }

  void write(Step step, const Row& row, int place, int written) {
    step.cell = cell(row, place);
    step.written = written;
    work_.cells[step.cell].step = work_.steps.size();
    work_.steps.push_back(step);
  }
  // The cell that was last written comes from these places of the two printed numbers.
  void note_digits(int top_place, int bottom_place) {
    Cell& last = work_.cells[work_.steps.back().cell];
    for (std::size_t i = 0; i < work_.marks.size(); ++i) {
      const auto& [kind, square, value] = work_.marks[i];
      if (kind == MarkKind::digit && square.row == top_row && square.column == top_place) last.top = i;
      if (kind == MarkKind::digit && square.row == bottom_row && square.column == bottom_place) last.bottom = i;
    }
  }

  // Rows with nothing on them are closed up.
  WorkedSteps finish() {
    std::vector<Square*> squares;
    squares.reserve(work_.marks.size() + work_.cells.size());
    for (Mark& mark : work_.marks) squares.push_back(&mark.square);
    for (Cell& made : work_.cells) squares.push_back(&made.square);
    const auto bit = [](int row) { return std::uint64_t{1} << static_cast<unsigned>(row); };
    std::uint64_t used_rows = 0;
    int lowest = 0;
    int highest = 0;
    for (const Square* square : squares) {
      used_rows |= bit(square->row);
      lowest = std::min(lowest, square->column);
      highest = std::max(highest, square->column);
    }
    for (Square* square : squares)
      *square = {std::popcount(used_rows & (bit(square->row) - 1)), highest - square->column};
    work_.rows = std::popcount(used_rows);
    work_.columns = highest - lowest + 1;
    return std::move(work_);
  }

 private:
  WorkedSteps work_;
  int places_;
};

// `places` is as many as the answer could need.
void set_out(Sheet& sheet, const Problem& problem, int places, int ruled_row = first_result_row) {
  const int width = std::max(sheet.digits_of(std::max(problem.left, problem.right)) + 1, places);
  for (const int row : {top_row, bottom_row, ruled_row}) sheet.print_point(row);
  sheet.print_number(top_row, 0, problem.left);
  sheet.print_number(bottom_row, 0, problem.right);
  sheet.print(MarkKind::sign, bottom_row, width - 1, static_cast<int>(problem.operation));
  sheet.print(MarkKind::rule, ruled_row, width - 1, width);
}

// Puts the tens of a column's total over the next column, or after the last in front of the row. Gives them.
int carry_tens(Sheet& sheet, const Step& column, const Row& row, int place, bool is_last) {
  const int tens = column.result / 10;
  sheet.cell(row, place);
  if (tens > 0) sheet.write({.kind = is_last ? StepKind::carry_in_front : StepKind::carry}, row, place, tens);
  return tens;
}

void work_add(Sheet& sheet, const Problem& problem) {
  const int places = sheet.digits_of(std::max(problem.left, problem.right));
  set_out(sheet, problem, places + 1);
  const Row answer{Line::answer, 0, first_result_row};
  for (int place = 0, carry = 0; place < places; ++place) {
    const int top = digit_at(problem.left, place);
    const int bottom = digit_at(problem.right, place);
    const Step step{StepKind::add_column, top, bottom, carry, top + bottom + carry};
    sheet.write(step, answer, place, step.result % 10);
    sheet.note_digits(place, place);
    const bool is_last = place + 1 == places;
    carry = carry_tens(sheet, step, is_last ? answer : Row{Line::carry, 0, top_row - 1}, place + 1, is_last);
  }
}

void work_subtract(Sheet& sheet, const Problem& problem) {
  const int places = sheet.digits_of(problem.left);
  set_out(sheet, problem, places);
  const Row answer{Line::answer, 0, first_result_row};
  const Row regrouped{Line::regrouped, 0, top_row - 1};
  // The top number's digits, as lending leaves them.
  int top = problem.left;
  for (int place = 0; place < places; ++place) {
    int upper = digit_at(top, place);
    const int lower = digit_at(problem.right, place);
    if (upper < lower) {
      int lender = place + 1;
      while (digit_at(top, lender) == 0) ++lender;
      const int had = digit_at(top, lender);
      sheet.write({lender > place + 1 ? StepKind::lend_for_zero : StepKind::lend, had, upper, lower, had - 1},
                  regrouped, lender, had - 1);
      while (--lender > place) sheet.write({.kind = StepKind::pass_on}, regrouped, lender, 9);
      sheet.write({StepKind::borrow, upper, 0, 0, upper + 10}, regrouped, place, upper + 10);
      top -= static_cast<int>(place_value(place + 1));
      upper += 10;
    }
    if (places > 1) sheet.cell(regrouped, place);
    sheet.cell(answer, place);
    // Zeros at the front are not written.
    if (place >= sheet.digits_of(problem.result())) continue;
    sheet.write({StepKind::subtract_column, upper, lower, 0, upper - lower}, answer, place, upper - lower);
    sheet.note_digits(place, place);
  }
}

void work_compensating(Sheet& sheet, const Problem& problem) {
  const int places = sheet.digits_of(problem.left);
  const Row tens{Line::regrouped, 0, top_row - 1};
  const Row paid{Line::paid_back, 0, first_result_row};
  const Row answer{Line::answer, 0, paid.row + 1};
  set_out(sheet, problem, places, answer.row);
  for (int place = 0, owed = 0; place < places; ++place) {
    const int lower = digit_at(problem.right, place) + owed;
    int upper = digit_at(problem.left, place);
    owed = upper < lower ? 1 : 0;
    if (owed > 0) {
      const int next = digit_at(problem.right, place + 1);
      sheet.write({StepKind::add_ten, upper, lower, 0, upper + 10}, tens, place, 1);
      sheet.write({StepKind::pay_back, next, 0, 0, next + 1}, paid, place + 1, 1);
      upper += 10;
    }
    if (place + 1 < places) {
      sheet.cell(tens, place);
      sheet.cell(paid, place + 1);
    }
    sheet.cell(answer, place);
    if (place >= sheet.digits_of(problem.result())) continue;
    sheet.write({StepKind::subtract_column, upper, lower, 0, upper - lower}, answer, place, upper - lower);
    sheet.note_digits(place, place);
  }
}

void add_rows(Sheet& sheet, const std::vector<std::int64_t>& products, int width) {
  const Row carries{Line::carry, 0, first_result_row + (2 * static_cast<int>(products.size()))};
  const Row answer{Line::answer, 0, carries.row + 1};
  sheet.print(MarkKind::sign, carries.row - 1, width, static_cast<int>(Operation::add));
  sheet.print(MarkKind::rule, answer.row, width, width + 1);
  const int places = digit_count(std::ranges::max(products));
  for (int place = 0, carry = 0; place < places; ++place) {
    int sum = 0;
    for (const std::int64_t product : products) sum += digit_at(product, place);
    const Step step{StepKind::add_rows, sum, 0, carry, sum + carry};
    sheet.write(step, answer, place, step.result % 10);
    const bool is_last = place + 1 == places;
    if (place + 1 < width) carry = carry_tens(sheet, step, is_last ? answer : carries, place + 1, is_last);
  }
}

void work_multiply(Sheet& sheet, Problem problem, const Variation& variation) {
  if (digit_count(problem.left) < digit_count(problem.right)) std::swap(problem.left, problem.right);
  const int places = sheet.digits_of(problem.left);
  const int factors = digit_count(problem.right);
  const int width = places + factors;
  const bool is_one_row = factors == 1 || (problem.right % place_value(factors - 1) == 0 && !variation.has_zero_rows);
  // Rows to add need a column for their sign.
  set_out(sheet, problem, is_one_row ? width : width + 1);
  const Row answer{Line::answer, 0, first_result_row};
  if (problem.result() == 0) {
    sheet.write({StepKind::multiply_digit, problem.left, problem.right}, answer, 0, 0);
    sheet.fill_out(answer, 1, width);
    return;
  }
  std::vector<std::int64_t> products;
  for (int turn = 0; turn < factors; ++turn) {
    const int shift = variation.largest_first ? factors - 1 - turn : turn;
    const int factor = digit_at(problem.right, shift);
    if (factor == 0 && !variation.has_zero_rows) continue;
    const int rows_done = static_cast<int>(products.size());
    const Row row = is_one_row ? answer : Row{Line::product, rows_done + 1, first_result_row + (2 * rows_done) + 1};
    // Each partial product has its carries straight over it.
    const Row carries =
        is_one_row ? Row{Line::carry, 0, top_row - 1} : Row{Line::carry, row.number, row.row - 1, shift};
    for (int place = 0; place < shift; ++place) {
      sheet.write({StepKind::shift, shift, 0, 0, std::max(factor, 1) * static_cast<int>(place_value(shift))}, row,
                  place, 0);
      sheet.note_digits(-1, shift);
    }
    for (int place = 0, carry = 0; place < places; ++place) {
      const int top = digit_at(problem.left, place);
      const Step step{StepKind::multiply_digit, top, factor, carry, (top * factor) + carry};
      sheet.write(step, row, place + shift, step.result % 10);
      sheet.note_digits(place, shift);
      const bool is_last = place + 1 == places;
      carry = carry_tens(sheet, step, is_last ? row : carries, place + 1 + (is_last ? shift : 0), is_last);
    }
    // Any row may be the longest, since they come in either order.
    sheet.fill_out(row, 0, width);
    products.push_back(problem.left * place_value(shift) * factor);
  }
  if (!is_one_row) add_rows(sheet, products, width);
}

// Multiplies back and takes away, under the `part` of the dividend that ends at `place`. Gives the row of what is left.
Row take_away(Sheet& sheet, const Row& above, int place, int part, int divisor) {
  const Row product{Line::product, above.number + 1, above.row + 1};
  const Row difference{Line::difference, product.number, product.row + 1};
  const int end = place + digit_count(part);
  const int left = part % divisor;
  const int taken = part - left;
  sheet.print(MarkKind::sign, product.row, end, static_cast<int>(Operation::subtract));
  sheet.print(MarkKind::rule, difference.row, end - 1, end - place);
  sheet.fill_out(product, place + digit_count(taken), end);
  for (int i = 0; i < digit_count(taken); ++i) {
    // A table fact is written as it is said, and a longer product is worked out from the right.
    const int digit = divisor <= largest_factor ? digit_count(taken) - 1 - i : i;
    sheet.write({StepKind::multiply_back, part / divisor, divisor, 0, taken}, product, place + digit,
                digit_at(taken, digit));
  }
  for (int digit = 0; digit < digit_count(left); ++digit)
    sheet.write({StepKind::take_away, part, taken, 0, left}, difference, place + digit, digit_at(left, digit));
  sheet.fill_out(difference, place, end);
  return difference;
}

void work_short_division(Sheet& sheet, const Problem& problem, const Variation& variation) {
  const int places = sheet.digits_of(problem.left);
  const int divisor = problem.right;
  const Row answer{Line::answer, 0, 0};
  const Row carries{Line::left_over, 0, 1};
  sheet.print_number(2, 0, problem.left);
  sheet.print_number(2, places, divisor);
  sheet.print(MarkKind::upright, 1, places - 1, 2);
  sheet.print(MarkKind::rule, 1, places - 1, places);
  const int first = digit_count(problem.result()) + variation.leading_zeros - 1;
  sheet.fill_out(answer, first + 1, places);
  sheet.fill_out(carries, first, places - 1);
  auto part = static_cast<int>(problem.left / place_value(first));
  for (int place = first;; --place) {
    sheet.write({StepKind::divide, part, divisor, 0, part / divisor}, answer, place, part / divisor);
    if (place == 0) break;
    const int left = part % divisor;
    sheet.cell(carries, place - 1);
    if (left > 0) sheet.write({StepKind::carry_left_over, part, part - left, 0, left}, carries, place - 1, left);
    part = (left * 10) + digit_at(problem.left, place - 1);
  }
  if (problem.form != Form::with_remainder) return;
  const int left = problem.remainder();
  const Row remainder{Line::difference, 1, 0, -1 - digit_count(divisor - 1)};
  sheet.print(MarkKind::remainder, 0, -1, 0);
  sheet.fill_out(remainder, digit_count(left), digit_count(divisor - 1));
  for (int place = digit_count(left); place-- > 0;)
    sheet.write({StepKind::take_away, part, part - left, 0, left}, remainder, place, digit_at(left, place));
}

void work_divide(Sheet& sheet, const Problem& problem, bool on_right, const Variation& variation) {
  const int places = sheet.digits_of(problem.left);
  const int divisor = problem.right;
  const int quotient_places = digit_count(problem.result()) + variation.leading_zeros;
  Row row{Line::difference, 0, 1};
  const Row answer{Line::answer, 0, on_right ? 2 : 0, on_right ? -quotient_places : 0};
  sheet.print_number(row.row, 0, problem.left);
  sheet.print_number(row.row, on_right ? -digit_count(divisor) : places, divisor);
  if (!on_right) sheet.fill_out(answer, quotient_places, places);

  int place = quotient_places - 1;
  auto part = static_cast<int>(problem.left / place_value(place));
  while (true) {
    const int times = part / divisor;
    sheet.write({StepKind::divide, part, divisor, 0, times}, answer, place, times);
    const bool is_leading = place >= digit_count(problem.result());
    if (is_leading && !variation.has_leading_rows) {
      part = static_cast<int>(problem.left / place_value(--place));
      continue;
    }
    if (times > 0 || row.number == 0 || is_leading || variation.has_zero_rows)
      row = take_away(sheet, row, place, part, divisor);
    if (place == 0) break;
    const int digit = digit_at(problem.left, --place);
    part = (part % divisor * 10) + digit;
    sheet.write({StepKind::bring_down, digit, 0, 0, part}, row, place, digit);
  }
  if (on_right) {
    sheet.print(MarkKind::upright, 1, -1, row.row);
    sheet.print(MarkKind::rule, 2, -1, std::max(digit_count(divisor), quotient_places));
  } else {
    sheet.print(MarkKind::upright, 1, places - 1, 1);
    sheet.print(MarkKind::rule, 1, places - 1, places);
  }
}

}  // namespace

bool WorkedSteps::is_small_row(int row) const {
  return std::ranges::any_of(cells, [row](const Cell& cell) { return cell.square.row == row && cell.is_small(); });
}

std::optional<std::size_t> WorkedSteps::find(const CellName& name) const {
  const auto found = std::ranges::find_if(cells, [&](const CellName& cell) { return cell == name; });
  return found == cells.end() ? std::nullopt : std::optional(static_cast<std::size_t>(found - cells.begin()));
}

bool is_worked_in_columns(const Problem& problem) {
  const Problem sum = problem.calculation();
  // A bond to 20 is for counting on, and never for borrowing.
  if (as_fact(sum) || (problem.has_blank() && std::max<std::int64_t>(sum.left, sum.result()) <= 2 * largest_addend))
    return false;
  if (sum.operation == Operation::divide) return std::max<std::int64_t>(sum.right, sum.result()) > largest_factor;
  return sum.operation != Operation::multiply || sum.result() != 0;
}

bool has_working(const Problem& problem) {
  return is_worked_in_columns(problem) || problem.calculation().operation == Operation::divide;
}

WorkedSteps work_out(const Problem& problem, WrittenMethod method, const Variation& variation) {
  const Problem sum = problem.calculation();
  const bool is_too_long = method.division == DivisionLayout::short_division && sum.right > largest_short_divisor;
  if (sum.operation != Operation::divide || is_too_long) method.division = DivisionLayout::bracket;
  if (sum.operation != Operation::subtract) method.compensates = false;
  Sheet sheet(method, variation.places);
  if (sum.operation == Operation::add) {
    work_add(sheet, sum);
  } else if (sum.operation == Operation::subtract) {
    (method.compensates ? work_compensating : work_subtract)(sheet, sum);
  } else if (sum.operation == Operation::multiply) {
    work_multiply(sheet, sum, variation);
  } else if (method.division == DivisionLayout::short_division) {
    work_short_division(sheet, sum, variation);
  } else {
    work_divide(sheet, sum, method.division == DivisionLayout::divisor_on_right, variation);
  }
  return sheet.finish();
}

}  // namespace tallystick
