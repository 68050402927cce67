#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "core/problem.h"

namespace tallystick {

// Faulty procedures that give a wrong answer a cause.
enum class Cause : std::uint8_t {
  table_neighbour,      // 7 × 8 = 48
  other_operation,      // 6 × 7 = 13
  miscounted,           // 8 + 5 = 12
  digits_swapped,       // 6 × 7 = 24
  zero_or_one_rule,     // 7 × 0 = 7
  carry_dropped,        // 47 + 38 = 75
  sums_side_by_side,    // 47 + 38 = 715
  smaller_from_larger,  // 42 − 18 = 36
  borrow_not_paid,      // 42 − 18 = 34
  borrow_across_zero,   // 503 − 127 = 476
  product_not_shifted,  // 23 × 14 = 115
  quotient_zero_lost,   // 618 ÷ 6 = 13
  two_steps_along,      // 7 × 8 = 42
  diagonal_neighbour,   // 7 × 8 = 54
  zero_in_a_column,     // 302 × 3 = 936
  remainder_too_big,    // 17 ÷ 5 = 2 r 7
  remainder_wrong,      // 17 ÷ 5 = 3 r 1
  too_many_groups,      // 17 ÷ 5 = 4 r 3
  // Only the working grid shows these.
  table_fact,
  step_slip,
  regrouped_wrongly,
  quotient_digit,
  wrong_digit_brought_down,
};
inline constexpr std::size_t cause_count = 23;

// All that is known of one cause. The sentences are in English.
struct Mistake {
  Cause cause;
  // Whether the procedure turns a plain problem into this wrong response. Null where the response alone cannot show it.
  bool (*gives)(const Problem& problem, std::int64_t response);
  // For the child. It asks, because a guess can look like any cause, and has no number, so it cannot give the answer.
  const char* hint;
  // For the teacher.
  const char* label;
};

const Mistake& mistake(Cause cause);

// Which ones are behind `Cause::other_operation`.
std::vector<Operation> other_operations_giving(const Problem& problem, std::int64_t response);

// Whether a child with this faulty procedure would get the problem wrong. False for the causes that are only slips.
bool would_show(Cause cause, const Problem& asked);

// Of a column that lent and was not reduced. The fault is across a zero where that column is the zero, or the one that
// the zero had to borrow from.
Cause unpaid_borrow(const Problem& difference, int place);

}  // namespace tallystick
