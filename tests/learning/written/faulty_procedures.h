#pragma once

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <string>
#include <vector>

#include "core/problem.h"

// Each mistake as a child makes it, on written digits. Nothing here is shared with the diagnosis.
namespace tallystick::faulty {

using Responses = std::vector<std::int64_t>;

// Ones first, padded with zeros.
inline std::vector<int> columns(std::int64_t number, std::size_t width = 0) {
  const std::string text = std::to_string(number);
  std::vector<int> digits;
  for (const char digit : text) digits.insert(digits.begin(), digit - '0');
  digits.resize(std::max(width, digits.size()));
  return digits;
}

inline std::int64_t read_off(const std::vector<int>& written) {
  std::string text;
  for (const int column : written) text.insert(0, std::to_string(column));
  return std::stoll(text);
}

inline Responses table_neighbour(const Problem& p) {
  if (p.operation == Operation::divide && p.right >= 2 && p.right <= 20 && p.answer() <= 20)
    return {p.answer() - 1, p.answer() + 1};
  if (p.operation != Operation::multiply || std::min(p.left, p.right) < 1 || std::max(p.left, p.right) > 20) return {};
  Responses responses;
  for (const std::int64_t table : {p.left, p.right}) {
    if (table >= 2) responses.insert(responses.end(), {p.answer() - table, p.answer() + table});
  }
  return responses;
}

inline Responses two_steps_along(const Problem& p) {
  const std::int64_t a = p.operation == Operation::divide ? p.answer() : p.left;
  const std::int64_t b = p.right;
  if (std::min(a, b) < 2 || std::max(a, b) > 20) return {};
  Responses responses;
  if (p.operation == Operation::divide) responses = {a - 2, a + 2};
  if (p.operation == Operation::multiply) responses = {(a - 2) * b, (a + 2) * b, a * (b - 2), a * (b + 2)};
  std::erase(responses, 0);
  return responses;
}

inline Responses diagonal_neighbour(const Problem& p) {
  const std::int64_t a = p.left;
  const std::int64_t b = p.right;
  if (p.operation != Operation::multiply || std::min(a, b) < 2 || std::max(a, b) > 20) return {};
  return {(a - 1) * (b - 1), (a - 1) * (b + 1), (a + 1) * (b - 1), (a + 1) * (b + 1)};
}

inline Responses other_operation(const Problem& p) {
  const std::int64_t a = p.left;
  const std::int64_t b = p.right;
  Responses responses{a + b, std::abs(a - b), a * b};
  if (b != 0 && a % b == 0) responses.push_back(a / b);
  return responses;
}

// Says the starting number as the first count, or counts once too often.
inline Responses miscounted(const Problem& p) {
  if (p.right < 1 || p.right > 20 || p.left < 1) return {};
  if (p.operation != Operation::add && p.operation != Operation::subtract) return {};
  const int direction = p.operation == Operation::add ? 1 : -1;
  std::vector<std::int64_t> said{p.left};
  for (int count = 0; count <= p.right; ++count) said.push_back(said.back() + direction);
  return {said[said.size() - 3], said.back()};
}

inline Responses digits_swapped(const Problem& p) {
  const std::string answer = std::to_string(p.answer());
  Responses responses;
  for (std::size_t i = 1; i < answer.size(); ++i) {
    std::string typed = answer;
    std::swap(typed[i - 1], typed[i]);
    if (typed[0] != '0') responses.push_back(std::stoll(typed));
  }
  return responses;
}

inline Responses zero_or_one_rule(const Problem& p) {
  if (p.operation == Operation::multiply && p.left == 0) return {p.right};
  if (p.operation == Operation::multiply && p.right == 0) return {p.left};
  if (p.operation == Operation::multiply && p.right == 1) return {1, p.left + 1};
  if (p.operation == Operation::divide && p.left == 0) return {p.right};
  if (p.operation == Operation::divide && p.right == 1 && p.left > 1) return {1};
  if (p.operation == Operation::divide && p.right == p.left) return {0};
  if (p.right == 0) return {0};
  return {};
}

inline std::vector<int> column_totals(const Problem& p) {
  const bool adding = p.operation == Operation::add;
  if (!adding && (p.operation != Operation::multiply || p.right > 9)) return {};
  const std::size_t width = columns(std::max(p.left, p.right)).size();
  std::vector<int> totals = columns(p.left, width);
  for (std::size_t i = 0; i < width; ++i)
    totals[i] = adding ? totals[i] + columns(p.right, width)[i] : totals[i] * p.right;
  return totals;
}

// Forgets one carry, or all of them.
inline Responses carry_dropped(const Problem& p) {
  Responses responses;
  const std::vector<int> totals = column_totals(p);
  for (std::size_t forgotten = 0; forgotten < totals.size(); ++forgotten) {
    std::vector<int> written = totals;
    for (std::size_t i = 0; i + 1 < written.size(); ++i) {
      if (i != forgotten && forgotten + 1 != written.size()) written[i + 1] += written[i] / 10;
      written[i] %= 10;
    }
    responses.push_back(read_off(written));
  }
  return responses;
}

inline Responses sums_side_by_side(const Problem& p) {
  const std::vector<int> totals = column_totals(p);
  return totals.empty() ? Responses{} : Responses{read_off(totals)};
}

// Writes the multiplier where it meets a zero, and carries rightly.
inline Responses zero_in_a_column(const Problem& p) {
  if (p.operation != Operation::multiply || p.left < 10) return {};
  if (p.right > 9) {
    // The row for a zero of the multiplier is a copy of the top number.
    std::string multiplier = std::to_string(p.right);
    std::ranges::replace(multiplier, '0', '1');
    return {p.left * std::stoll(multiplier)};
  }
  std::vector<int> written = columns(p.left);
  int carry = 0;
  for (int& digit : written) {
    const int total = (digit == 0 ? p.right : digit * p.right) + carry;
    digit = total % 10;
    carry = total / 10;
  }
  written.push_back(carry);
  return {read_off(written)};
}

// `regroup` is called where the top digit is too small, and changes the top number as the child would.
template <class Regroup>
Responses subtract_in_columns(const Problem& p, Regroup regroup) {
  if (p.operation != Operation::subtract) return {};
  std::vector<int> top = columns(p.left);
  const std::vector<int> bottom = columns(p.right, top.size());
  for (std::size_t i = 0; i < top.size(); ++i) {
    if (top[i] < bottom[i]) regroup(top, i);
    top[i] = std::abs(top[i] - bottom[i]);
  }
  return {read_off(top)};
}

inline Responses smaller_from_larger(const Problem& p) {
  return subtract_in_columns(p, [](std::vector<int>& /*top*/, std::size_t /*column*/) {});
}

inline Responses borrow_not_paid(const Problem& p) {
  return subtract_in_columns(p, [](std::vector<int>& top, std::size_t column) { top[column] += 10; });
}

// Turns the zeros into nines, but once leaves alone the digit that they borrowed from. Or changes both, and
// forgets that a zero has lent.
inline Responses borrow_across_zero(const Problem& p) {
  if (p.operation != Operation::subtract) return {};
  Responses responses;
  const std::vector<int> bottom = columns(p.right, columns(p.left).size());
  for (std::size_t forgotten = 1; forgotten < bottom.size(); ++forgotten) {
    std::vector<int> top = columns(p.left);
    std::int64_t written = 0;
    std::int64_t worth = 1;
    for (std::size_t column = 0; column < top.size(); ++column, worth *= 10) {
      if (top[column] < bottom[column]) {
        top[column] += 10;
        std::size_t lender = column + 1;
        for (; top[lender] == 0; ++lender) top[lender] = lender == forgotten ? 10 : 9;
        if (lender == column + 1 || lender != forgotten) --top[lender];
      }
      written += worth * (top[column] - bottom[column]);
    }
    responses.push_back(written);
  }
  return responses;
}

inline Responses product_not_shifted(const Problem& p) {
  if (p.operation != Operation::multiply || p.left < 10 || p.right < 10) return {};
  std::int64_t sum = 0;
  for (const int digit : columns(p.right)) sum += std::int64_t{p.left} * digit;
  return {sum};
}

// Writes nothing where the divisor does not go.
inline Responses quotient_zero_lost(const Problem& p) {
  if (p.operation != Operation::divide) return {};
  std::string written = "0";
  int rest = 0;
  for (const char digit : std::to_string(p.left)) {
    rest = (rest * 10) + (digit - '0');
    if (rest >= p.right) written += std::to_string(rest / p.right);
    rest %= p.right;
  }
  return {std::stoll(written)};
}

}  // namespace tallystick::faulty
