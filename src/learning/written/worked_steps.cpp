#include "learning/written/worked_steps.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <utility>

#include "learning/digits.h"
#include "learning/facts/facts.h"

namespace tallystick {
namespace {

// Writes by place, counted from the right, and sizes the sheet when the work is finished.
class Sheet {
 public:
  Sheet() { begin({}); }

  void begin(Step step) { work_.steps.push_back(std::move(step)); }
  void put(MarkKind kind, int row, int place, int value = 0) {
    work_.steps.back().marks.push_back({kind, row, place, value});
  }
  void write(MarkKind kind, int row, int last_place, std::int64_t number) {
    for (int place = 0; place < digit_count(number); ++place) {
      put(kind, row, last_place + place, digit_at(number, place));
    }
  }

  // Rows that nothing was written on are closed up.
  WorkedSteps finish() {
    std::uint64_t used_rows = 0;
    for (const Step& step : work_.steps) {
      for (const Mark& mark : step.marks) {
        used_rows |= std::uint64_t{1} << static_cast<unsigned>(mark.row);
        work_.columns = std::max(work_.columns, mark.column + 1);
      }
    }
    for (Step& step : work_.steps) {
      for (Mark& mark : step.marks) {
        mark.row = std::popcount(used_rows & ((std::uint64_t{1} << static_cast<unsigned>(mark.row)) - 1));
        mark.column = work_.columns - 1 - mark.column;
      }
    }
    work_.rows = std::popcount(used_rows);
    return std::move(work_);
  }

 private:
  WorkedSteps work_;
};

// Above the top number there is room for a row of carries for each digit of a multiplier.
constexpr int top_row = digit_count(largest_operand);
constexpr int bottom_row = top_row + 1;
constexpr int first_result_row = top_row + 2;

void set_out(Sheet& sheet, const Problem& problem) {
  const int width = std::max(digit_count(std::max(problem.left, problem.right)) + 1, digit_count(problem.answer()));
  sheet.write(MarkKind::digit, top_row, 0, problem.left);
  sheet.write(MarkKind::digit, bottom_row, 0, problem.right);
  sheet.put(MarkKind::sign, bottom_row, width - 1, static_cast<int>(problem.operation));
  sheet.put(MarkKind::rule, first_result_row, width - 1, width);
}

struct ColumnRows {
  MarkKind kind;
  int result;
  int carry;
};

// Writes a column's total: whole in the last column, and otherwise its ones, with the rest carried. Returns the carry.
int write_total(Sheet& sheet, Step step, ColumnRows rows, int place, int carry_place, bool is_last) {
  const int total = step.result;
  const int carry = is_last ? 0 : total / 10;
  step.carry = carry;
  sheet.begin(std::move(step));
  sheet.write(rows.kind, rows.result, place, total - (10 * carry));
  if (carry > 0) sheet.put(MarkKind::small, rows.carry, carry_place, carry);
  return carry;
}

void add(Sheet& sheet, const Problem& problem) {
  set_out(sheet, problem);
  const int places = digit_count(std::max(problem.left, problem.right));
  for (int place = 0, carry = 0; place < places; ++place) {
    const int top = digit_at(problem.left, place);
    const int bottom = digit_at(problem.right, place);
    carry = write_total(sheet, {StepKind::add_column, top, bottom, carry, top + bottom + carry},
                        {MarkKind::answer_digit, first_result_row, top_row - 1}, place, place + 1, place + 1 == places);
  }
}

// The top number of a subtraction, as borrowing changes it.
class Minuend {
 public:
  explicit Minuend(int number) {
    for (int place = 0; place < top_row; ++place) column(place) = {digit_at(number, place), top_row};
  }

  int at(int place) { return column(place).value; }
  void lend_to(Sheet& sheet, int place) {
    change(sheet, place + 1, -1);
    change(sheet, place, 10);
  }

 private:
  struct Column {
    int value;
    int row;
  };

  Column& column(int place) { return columns_[static_cast<std::size_t>(place)]; }
  void change(Sheet& sheet, int place, int by) {
    Column& changed = column(place);
    sheet.put(MarkKind::strike, changed.row, place);
    changed = {changed.value + by, changed.row - 1};
    sheet.put(MarkKind::small, changed.row, place, changed.value);
  }

  std::array<Column, top_row> columns_{};
};

void subtract(Sheet& sheet, const Problem& problem) {
  set_out(sheet, problem);
  Minuend top(problem.left);
  for (int place = 0; place < digit_count(problem.left); ++place) {
    const int bottom = digit_at(problem.right, place);
    if (top.at(place) < bottom) {
      int lender = place + 1;
      while (top.at(lender) == 0) ++lender;
      for (; lender > place + 1; --lender) {
        sheet.begin({StepKind::borrow_for_zero, top.at(lender), top.at(lender) - 1});
        top.lend_to(sheet, lender - 1);
      }
      sheet.begin({StepKind::borrow, top.at(place), bottom, 0, top.at(place) + 10});
      top.lend_to(sheet, place);
    }
    // Zeros at the front are not written.
    if (place >= digit_count(problem.answer())) continue;
    sheet.begin({StepKind::subtract_column, top.at(place), bottom, 0, top.at(place) - bottom});
    sheet.put(MarkKind::answer_digit, first_result_row, place, top.at(place) - bottom);
  }
}

void add_rows(Sheet& sheet, const std::vector<std::int64_t>& products) {
  const int carry_row = first_result_row + static_cast<int>(products.size());
  const int places = digit_count(products.back());
  for (int place = 0, carry = 0; place < places; ++place) {
    int sum = 0;
    for (const std::int64_t product : products) sum += digit_at(product, place);
    carry = write_total(sheet, {StepKind::add_rows, sum, 0, carry, sum + carry},
                        {MarkKind::answer_digit, carry_row + 1, carry_row}, place, place + 1, place + 1 == places);
    if (place == 0) sheet.put(MarkKind::rule, carry_row + 1, places - 1, places);
  }
}

void multiply(Sheet& sheet, Problem problem) {
  if (digit_count(problem.left) < digit_count(problem.right)) std::swap(problem.left, problem.right);
  set_out(sheet, problem);
  if (problem.answer() == 0) {
    sheet.begin({StepKind::multiply_digit, problem.left, problem.right});
    sheet.put(MarkKind::answer_digit, first_result_row, 0, 0);
    return;
  }
  const int places = digit_count(problem.left);
  const bool is_one_row = problem.right % place_value(digit_count(problem.right) - 1) == 0;
  std::vector<std::int64_t> products;
  for (int shift = 0; shift < digit_count(problem.right); ++shift) {
    const int factor = digit_at(problem.right, shift);
    if (factor == 0) continue;
    const int rows_done = static_cast<int>(products.size());
    const ColumnRows rows{is_one_row ? MarkKind::answer_digit : MarkKind::digit, first_result_row + rows_done,
                          top_row - 1 - rows_done};
    const int worth = factor * static_cast<int>(place_value(shift));
    if (shift > 0) sheet.begin({StepKind::shift, shift, 0, 0, worth});
    for (int place = 0; place < shift; ++place) sheet.put(rows.kind, rows.result, place, 0);
    for (int place = 0, carry = 0; place < places; ++place) {
      const int top = digit_at(problem.left, place);
      carry = write_total(sheet, {StepKind::multiply_digit, top, factor, carry, (top * factor) + carry}, rows,
                          place + shift, place + 1, place + 1 == places);
    }
    products.push_back(std::int64_t{problem.left} * worth);
  }
  if (!is_one_row) add_rows(sheet, products);
}

void divide(Sheet& sheet, const Problem& problem) {
  const int places = digit_count(problem.left);
  const int divisor = problem.right;
  int row = 1;
  sheet.write(MarkKind::digit, row, 0, problem.left);
  sheet.write(MarkKind::digit, row, places, divisor);
  sheet.put(MarkKind::bracket, row, places - 1, places);

  int place = digit_count(problem.answer()) - 1;
  auto part = static_cast<int>(problem.left / place_value(place));
  while (true) {
    const int times = part / divisor;
    sheet.begin({StepKind::divide, part, divisor, 0, times});
    sheet.put(MarkKind::answer_digit, 0, place, times);
    if (times > 0) {
      sheet.begin({StepKind::take_away, times, divisor, part, part % divisor});
      sheet.write(MarkKind::digit, row + 1, place, std::int64_t{times} * divisor);
      sheet.put(MarkKind::sign, row + 1, place + digit_count(part), static_cast<int>(Operation::subtract));
      row += 2;
      sheet.put(MarkKind::rule, row, place + digit_count(part) - 1, digit_count(part));
      part %= divisor;
      sheet.write(MarkKind::digit, row, place, part);
    }
    if (place == 0) return;
    const int digit = digit_at(problem.left, --place);
    part = (part * 10) + digit;
    sheet.begin({StepKind::bring_down, digit, 0, 0, part});
    sheet.put(MarkKind::digit, row, place, digit);
  }
}

}  // namespace

bool is_worked_in_columns(const Problem& problem) {
  if (as_fact(problem) || problem.answer() == 0) return false;
  return problem.operation != Operation::divide || problem.answer() >= 10;
}

WorkedSteps work_out(const Problem& problem) {
  Sheet sheet;
  switch (problem.operation) {
    case Operation::add:
      add(sheet, problem);
      break;
    case Operation::subtract:
      subtract(sheet, problem);
      break;
    case Operation::multiply:
      multiply(sheet, problem);
      break;
    case Operation::divide:
      divide(sheet, problem);
      break;
  }
  return sheet.finish();
}

}  // namespace tallystick
