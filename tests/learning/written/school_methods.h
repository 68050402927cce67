#pragma once

// The written methods as a textbook gives them, on strings of digits. They share no code with the product.

#include <algorithm>
#include <cstdint>
#include <map>
#include <ranges>
#include <string>
#include <vector>

#include "learning/sitting.h"

namespace tallystick::school {

// The ways in which right workings differ.
struct Style {
  bool writes_small = true;
  // Zeros that only hold a place, and the row that a long division takes away.
  bool writes_all = true;
  // Small digits are among the strokes, each when a hand would come to it.
  bool strokes_small = false;
  bool compensates = false;
  bool largest_first = false;
  // A zero of a multiplier or a quotient has a row of its own.
  bool has_zero_rows = false;
  bool has_leading_zeros = false;
  bool is_short = false;
  // Of a long division.
  bool writes_all_from_right = false;
  bool writes_all_from_left = false;
};

struct Paper {
  // Row, as docs/record.md names it → place → number.
  std::map<std::string, std::map<int, int>> rows;
  // The large digits, in the order in which they are written.
  std::vector<int> strokes;

  void write(const std::string& row, int place, int digit) {
    rows[row][place] = digit;
    strokes.push_back(digit);
  }
  void write_small(const std::string& row, int place, int number, const Style& style) {
    if (!style.writes_small) return;
    rows[row][place] = number;
    for (const char digit : style.strokes_small ? std::to_string(number) : "") strokes.push_back(digit - '0');
  }

  void write_number(const std::string& row, int place, std::int64_t number, bool from_left) {
    const std::string digits = std::to_string(number);
    const auto size = static_cast<int>(digits.size());
    for (int i = 0; i < size; ++i) {
      const int at = from_left ? i : size - 1 - i;
      write(row, place + size - 1 - at, digits[at] - '0');
    }
  }

  [[nodiscard]] std::vector<WrittenRow> recorded() const {
    std::vector<WrittenRow> all;
    for (const auto& [name, places] : rows) {
      std::string text;
      for (int place = places.rbegin()->first; place >= 0; --place) {
        text += places.contains(place) ? std::to_string(places.at(place)) : "_";
        if ((name == "g" || name == "b" || name == "r") && place > 0) text += ",";
      }
      all.push_back({name, text});
    }
    return all;
  }
};

// From the ones up.
inline std::vector<int> digits_of(std::int64_t number) {
  const std::string text = std::to_string(number);
  std::vector<int> digits;
  digits.reserve(text.size());
  for (const char digit : std::views::reverse(text)) digits.push_back(digit - '0');
  return digits;
}

// Writes the totals of columns, with their carries.
inline void carry_along(Paper& paper, const std::vector<int>& totals, const std::string& row, int shift, Style style) {
  const std::string small = row == "a" ? "c" : "c" + row.substr(1);
  int carry = 0;
  for (int place = 0; place < std::ssize(totals); ++place) {
    if (carry > 0) paper.write_small(small, place, carry, style);
    paper.write(row, place + shift, (totals[place] + carry) % 10);
    carry = (totals[place] + carry) / 10;
  }
  if (carry > 0) paper.write(row, static_cast<int>(totals.size()) + shift, carry);
}

inline void add(Paper& paper, const std::vector<std::int64_t>& numbers, Style style) {
  std::vector<int> totals;
  for (const std::int64_t number : numbers) {
    const std::vector<int> digits = digits_of(number);
    totals.resize(std::max(totals.size(), digits.size()));
    for (std::size_t place = 0; place < digits.size(); ++place) totals[place] += digits[place];
  }
  carry_along(paper, totals, "a", 0, style);
}

// Ten more on top, and one more under the next column.
inline void compensate(Paper& paper, int left, int right, Style style) {
  const std::vector<int> top = digits_of(left);
  std::vector<int> bottom = digits_of(right);
  bottom.resize(top.size() + 1);
  for (int place = 0; place < std::ssize(top); ++place) {
    const bool is_short = top[place] < bottom[place];
    if (is_short) {
      paper.write_small("g", place, 1, style);
      paper.write_small("b", place + 1, 1, style);
      ++bottom[place + 1];
    }
    if (place < std::ssize(digits_of(left - right)))
      paper.write("a", place, top[place] + (is_short ? 10 : 0) - bottom[place]);
  }
}

// Column by column, with each crossing out as it comes.
inline void borrow_as_needed(Paper& paper, int left, int right, Style style) {
  std::vector<int> top = digits_of(left);
  std::vector<int> bottom = digits_of(right);
  bottom.resize(top.size());
  for (int place = 0; place < std::ssize(top); ++place) {
    int lender = place;
    if (top[place] < bottom[place]) {
      while (top[++lender] == 0) top[lender] = 10;
      top[place] += 10;
    }
    for (; lender > place; --lender) paper.write_small("g", lender, --top[lender], style);
    if (top[place] >= 10) paper.write_small("g", place, top[place], style);
    if (place < std::ssize(digits_of(left - right))) paper.write("a", place, top[place] - bottom[place]);
  }
}

inline void subtract(Paper& paper, int left, int right, Style style) {
  if (style.compensates) return compensate(paper, left, right, style);
  if (style.strokes_small) return borrow_as_needed(paper, left, right, style);
  const std::vector<int> before = digits_of(left);
  std::vector<int> top = before;
  std::vector<int> bottom = digits_of(right);
  bottom.resize(top.size());
  for (std::size_t place = 0; place < top.size(); ++place) {
    if (top[place] < bottom[place]) {
      top[place] += 10;
      --top[place + 1];
    }
    if (top[place] != before[place] && style.writes_small) paper.rows["g"][static_cast<int>(place)] = top[place];
  }
  paper.write_number("a", 0, left - right, false);
}

inline void multiply(Paper& paper, int left, int right, Style style) {
  if (left == 0 || right == 0) return paper.write("a", 0, 0);
  if (digits_of(left).size() < digits_of(right).size()) std::swap(left, right);
  const std::vector<int> factors = digits_of(right);
  const bool one_row = (style.has_zero_rows ? 0 : std::ranges::count(factors, 0)) + 1 == std::ssize(factors);
  std::vector<std::int64_t> products;
  for (int turn = 0; turn < std::ssize(factors); ++turn) {
    const int shift = style.largest_first ? static_cast<int>(factors.size()) - 1 - turn : turn;
    const std::int64_t worth = std::stoll("1" + std::string(static_cast<std::size_t>(shift), '0'));
    if (factors[shift] == 0 && !style.has_zero_rows) continue;
    products.push_back(worth * factors[shift] * left);
    const std::string row = one_row ? "a" : "p" + std::to_string(products.size());
    for (int place = 0; place < shift && (one_row || style.writes_all); ++place) paper.write(row, place, 0);
    std::vector<int> totals = digits_of(left);
    for (int& total : totals) total *= factors[shift];
    carry_along(paper, totals, row, shift, style);
  }
  if (!one_row) add(paper, products, style);
}

inline void divide_short(Paper& paper, const Problem& problem, Style style) {
  const std::vector<int> digits = digits_of(problem.left);
  int part = 0;
  for (int place = static_cast<int>(digits.size()) - 1; place >= 0; --place) {
    const bool has_begun = !paper.strokes.empty();
    if (has_begun && part > 0) paper.write_small("r", place, part, style);
    part = (part * 10) + digits[place];
    if (has_begun || part >= problem.right || place == 0 || style.has_leading_zeros)
      paper.write("a", place, part / problem.right);
    part %= problem.right;
  }
  if (problem.form == Form::with_remainder) paper.write_number("d1", 0, part, true);
}

inline void divide(Paper& paper, int left, int right, Style style) {
  const std::vector<int> digits = digits_of(left);
  int part = 0;
  int steps = 0;
  for (int place = static_cast<int>(digits.size()) - 1; place >= 0; --place) {
    part = (part * 10) + digits[place];
    const bool is_leading = steps == 0 && part < right && place > 0;
    if (is_leading && !(style.has_leading_zeros && style.has_zero_rows)) {
      if (style.has_leading_zeros) paper.write("a", place, 0);
      continue;
    }
    if (steps > 0) paper.write("d" + std::to_string(steps), place, digits[place]);
    int times = 0;
    while ((times + 1) * right <= part) ++times;
    paper.write("a", place, times);
    if (times == 0 && steps > 0 && !style.has_zero_rows) continue;
    const std::string step = std::to_string(++steps);
    const bool from_left = style.writes_all_from_left || (right <= 12 && !style.writes_all_from_right);
    if (style.writes_all) paper.write_number("p" + step, place, std::int64_t{times} * right, from_left);
    part -= times * right;
    paper.write_number("d" + step, place, part, style.writes_all_from_left);
  }
}

inline Paper work(const Problem& problem, Style style = {}) {
  Paper paper;
  if (problem.operation == Operation::add) add(paper, {problem.left, problem.right}, style);
  if (problem.operation == Operation::subtract) subtract(paper, problem.left, problem.right, style);
  if (problem.operation == Operation::multiply) multiply(paper, problem.left, problem.right, style);
  if (problem.operation == Operation::divide && style.is_short) divide_short(paper, problem, style);
  if (problem.operation == Operation::divide && !style.is_short) divide(paper, problem.left, problem.right, style);
  return paper;
}

}  // namespace tallystick::school
