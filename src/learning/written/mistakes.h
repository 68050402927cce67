#pragma once

#include <bitset>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "core/problem.h"
#include "learning/timeline.h"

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
  // Only the working grid shows these.
  table_fact,
  step_slip,
  regrouped_wrongly,
  quotient_digit,
  wrong_digit_brought_down,
};
inline constexpr std::size_t cause_count = 22;

class Causes {
 public:
  void add(Cause cause) { bits_[static_cast<std::size_t>(cause)] = true; }
  [[nodiscard]] bool has(Cause cause) const { return bits_[static_cast<std::size_t>(cause)]; }
  [[nodiscard]] std::size_t size() const { return bits_.count(); }
  [[nodiscard]] bool empty() const { return bits_.none(); }

 private:
  std::bitset<cause_count> bits_;
};

// Every cause that turns a plain problem into this response. Empty for the right answer.
Causes diagnose(const Problem& problem, std::int64_t response);
// The same for a problem in any form. A slip in the working, where one is seen, is the only cause.
Causes diagnose(const Answer& answer);

// Which ones are behind `Cause::other_operation`.
std::vector<Operation> other_operations_giving(const Problem& problem, std::int64_t response);

// Whether a child with this faulty procedure would get the problem wrong. False for the causes that are only slips.
bool would_show(Cause cause, const Problem& asked);

// Of a column that lent and was not reduced. The fault is across a zero where that column is the zero, or the one that
// the zero had to borrow from.
Cause unpaid_borrow(const Problem& difference, int place);

// What a hint asks about. All but the last are the causes. It carries no number, so it cannot give the answer.
enum class HintKind : std::uint8_t {
  table_neighbour,
  other_operation,
  miscounted,
  digits_swapped,
  zero_or_one_rule,
  carry_dropped,
  sums_side_by_side,
  smaller_from_larger,
  borrow_not_paid,
  borrow_across_zero,
  product_not_shifted,
  quotient_zero_lost,
  two_steps_along,
  diagonal_neighbour,
  zero_in_a_column,
  remainder_too_big,
  remainder_wrong,
  table_fact,
  step_slip,
  regrouped_wrongly,
  quotient_digit,
  wrong_digit_brought_down,
  // True of all three ways to go wrong at a borrow.
  borrowing,
};

// Alternatives ("this, or that?") that between them cover every cause, since the response cannot tell which one it
// was. Nearly always one. Empty where no cause fits.
std::vector<HintKind> hint_for(Causes causes);

struct RecurringCause {
  Cause cause = Cause::table_neighbour;
  int count = 0;
  // The latest such answer.
  Answer example;
};

// Causes of at least three wrong first tries, at two or more problems, among the last 1,000 questions. Commonest first.
std::vector<RecurringCause> recurring_causes(Sittings sittings, std::int64_t now);

}  // namespace tallystick
