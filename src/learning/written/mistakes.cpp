#include "learning/written/mistakes.h"

#include <algorithm>
#include <cstdlib>
#include <functional>
#include <ranges>

#include "core/drill.h"
#include "learning/check/check_score.h"
#include "learning/digits.h"
#include "learning/written/slips.h"

namespace tallystick {
namespace {

// Nobody counts on further than this.
constexpr int longest_count = 20;
constexpr int every_place = -1;

bool is_table_neighbour(const Problem& problem, std::int64_t response) {
  const std::int64_t distance = std::abs(response - problem.answer());
  if (problem.operation == Operation::divide) {
    return distance == 1 && problem.right >= 2 && problem.right <= largest_table && problem.answer() <= largest_table;
  }
  if (problem.operation != Operation::multiply || std::max(problem.left, problem.right) > largest_table) return false;
  return problem.answer() > 0 && distance >= 2 && (distance == problem.left || distance == problem.right);
}

bool is_table_product(const Problem& problem) {
  const auto [low, high] = std::minmax(problem.left, problem.right);
  return problem.operation == Operation::multiply && low >= 2 && high <= largest_table;
}

// Whether the response is the product that many steps away in the table, forwards or back along each side.
bool is_steps_away(const Problem& problem, std::int64_t response, int left_steps, int right_steps) {
  for (const int left : {problem.left - left_steps, problem.left + left_steps}) {
    for (const int right : {problem.right - right_steps, problem.right + right_steps}) {
      if (left > 0 && right > 0 && response == std::int64_t{left} * right) return true;
    }
  }
  return false;
}

bool is_two_steps_along(const Problem& problem, std::int64_t response) {
  if (problem.operation == Operation::divide) {
    return is_table_product({Operation::multiply, problem.right, static_cast<int>(problem.answer())}) && response > 0 &&
           std::abs(response - problem.answer()) == 2;
  }
  return is_table_product(problem) &&
         (is_steps_away(problem, response, 2, 0) || is_steps_away(problem, response, 0, 2));
}

// Taking N × 0 for N in a column gives what a 1 in the zero's place would, at one zero or at all of them.
bool keeps_digit_at_zero(int number, int multiplier, std::int64_t response) {
  std::int64_t every_zero = number;
  for (int place = 0; place + 1 < digit_count(number); ++place) {
    if (digit_at(number, place) != 0) continue;
    if (response == (number + place_value(place)) * multiplier) return true;
    every_zero += place_value(place);
  }
  return response == every_zero * multiplier;
}

bool is_miscounted(const Problem& problem, std::int64_t response) {
  if (problem.operation != Operation::add && problem.operation != Operation::subtract) return false;
  const int steps = std::min(problem.left, problem.right);
  return steps >= 1 && steps <= longest_count && std::abs(response - problem.answer()) == 1;
}

bool has_digits_swapped(std::int64_t answer, std::int64_t response) {
  if (digit_count(response) != digit_count(answer)) return false;
  for (int place = 0; place + 1 < digit_count(answer); ++place) {
    const int rise = digit_at(answer, place) - digit_at(answer, place + 1);
    if (response == answer + (9 * place_value(place) * rise)) return true;
  }
  return false;
}

bool is_zero_or_one_rule(const Problem& problem, std::int64_t response) {
  const auto [low, high] = std::minmax(problem.left, problem.right);
  switch (problem.operation) {
    case Operation::add:
    case Operation::subtract:
      return low == 0 && response == 0;
    case Operation::multiply:
      return (low == 0 && response == high) || (low == 1 && (response == 1 || response == high + 1));
    case Operation::divide:
      return (low == 0 && response == high) || (low == 1 && response == 1) || (low == high && response == 0);
  }
  return false;
}

// What each column comes to before any carry, in a sum or a product by one digit.
int column_total(const Problem& problem, int place) {
  const auto [low, high] = std::minmax(problem.left, problem.right);
  return problem.operation == Operation::add ? digit_at(high, place) + digit_at(low, place)
                                             : digit_at(high, place) * low;
}

std::int64_t with_carry_dropped(const Problem& problem, int columns, int dropped_from) {
  std::int64_t result = 0;
  int carry = 0;
  for (int place = 0; place < columns; ++place) {
    const int total = column_total(problem, place) + carry;
    result += place_value(place) * (place + 1 == columns ? total : total % 10);
    carry = dropped_from == every_place || dropped_from == place ? 0 : total / 10;
  }
  return result;
}

void diagnose_carrying(const Problem& problem, std::int64_t response, Causes& causes) {
  const int columns = digit_count(std::max(problem.left, problem.right));
  for (int place = every_place; place < columns; ++place) {
    if (with_carry_dropped(problem, columns, place) == response) causes.add(Cause::carry_dropped);
  }
  std::int64_t side_by_side = 0;
  for (int place = columns - 1; place >= 0; --place) {
    const int total = column_total(problem, place);
    side_by_side = (side_by_side * (total < 10 ? 10 : 100)) + total;
  }
  if (side_by_side == response) causes.add(Cause::sums_side_by_side);
}

void diagnose_borrowing(const Problem& problem, std::int64_t response, Causes& causes) {
  const std::int64_t excess = response - problem.answer();
  std::int64_t smaller_from_larger = 0;
  std::int64_t never_paid = 0;
  bool lent = false;
  for (int place = 0; place < digit_count(problem.left); ++place) {
    const int difference = digit_at(problem.left, place) - digit_at(problem.right, place);
    smaller_from_larger += place_value(place) * std::abs(difference);
    never_paid += place_value(place) * ((difference + 10) % 10);
    // A column that lends and is not reduced leaves the answer too large by one in that place.
    if (lent && excess == place_value(place)) causes.add(unpaid_borrow(problem, place));
    lent = difference - static_cast<int>(lent) < 0;
  }
  if (response == smaller_from_larger) causes.add(Cause::smaller_from_larger);
  if (response == never_paid) causes.add(Cause::borrow_not_paid);
}

std::int64_t digit_sum(std::int64_t number) {
  std::int64_t sum = 0;
  for (; number > 0; number /= 10) sum += number % 10;
  return sum;
}

bool is_not_shifted(const Problem& problem, std::int64_t response) {
  return response == problem.left * digit_sum(problem.right) || response == problem.right * digit_sum(problem.left);
}

bool has_lost_a_zero(std::int64_t quotient, std::int64_t response) {
  std::int64_t without_zeros = 0;
  for (int place = digit_count(quotient) - 1; place >= 0; --place) {
    const int digit = digit_at(quotient, place);
    if (digit != 0) {
      without_zeros = (without_zeros * 10) + digit;
    } else if (response == (quotient / place_value(place + 1) * place_value(place)) + (quotient % place_value(place))) {
      return true;
    }
  }
  return response == without_zeros;
}

bool borrows_from(const Problem& problem, int place) {
  return problem.left % place_value(place) < problem.right % place_value(place);
}

bool has_inner_zero(std::int64_t number) {
  for (int place = 0; place + 1 < digit_count(number); ++place) {
    if (digit_at(number, place) == 0) return true;
  }
  return false;
}

bool is_about_borrowing(Cause cause) {
  return cause == Cause::smaller_from_larger || cause == Cause::borrow_not_paid || cause == Cause::borrow_across_zero;
}

}  // namespace

std::vector<Operation> other_operations_giving(const Problem& problem, std::int64_t response) {
  std::vector<Operation> found;
  for (const Operation operation : all_operations) {
    const Problem other{operation, std::max(problem.left, problem.right), std::min(problem.left, problem.right)};
    if (operation != problem.operation && is_legal(other) && other.answer() == response) found.push_back(operation);
  }
  return found;
}

Causes diagnose(const Problem& problem, std::int64_t response) {
  Causes causes;
  if (!is_legal(problem) || response < 0 || response > largest_answer || response == problem.answer()) return causes;
  if (is_table_neighbour(problem, response)) causes.add(Cause::table_neighbour);
  if (!other_operations_giving(problem, response).empty()) causes.add(Cause::other_operation);
  if (is_miscounted(problem, response)) causes.add(Cause::miscounted);
  if (has_digits_swapped(problem.answer(), response)) causes.add(Cause::digits_swapped);
  if (is_zero_or_one_rule(problem, response)) causes.add(Cause::zero_or_one_rule);
  if (is_two_steps_along(problem, response)) causes.add(Cause::two_steps_along);
  if (is_table_product(problem) && is_steps_away(problem, response, 1, 1)) causes.add(Cause::diagonal_neighbour);
  if (problem.operation == Operation::multiply && (keeps_digit_at_zero(problem.left, problem.right, response) ||
                                                   keeps_digit_at_zero(problem.right, problem.left, response))) {
    causes.add(Cause::zero_in_a_column);
  }

  const bool long_multiplication =
      problem.operation == Operation::multiply && problem.left >= 10 && problem.right >= 10;
  if (problem.operation == Operation::subtract) {
    diagnose_borrowing(problem, response, causes);
  } else if (problem.operation == Operation::divide) {
    if (has_lost_a_zero(problem.answer(), response)) causes.add(Cause::quotient_zero_lost);
  } else if (!long_multiplication) {
    diagnose_carrying(problem, response, causes);
  } else if (is_not_shifted(problem, response)) {
    causes.add(Cause::product_not_shifted);
  }
  return causes;
}

Causes diagnose(const Answer& answer) {
  Causes causes;
  if (!is_legal(answer.problem) || answer.is_right()) return causes;
  const Problem sum = answer.problem.calculation();
  const bool has_remainder = sum.form == Form::with_remainder;
  if (const std::optional<Slip> slip = find_slip(answer); slip && slip->cause) {
    causes.add(*slip->cause);
  } else if (has_remainder && answer.response == sum.result()) {
    causes.add(Cause::remainder_wrong);
  } else if (has_remainder && answer.response < sum.result() &&
             (answer.response * sum.right) + answer.remainder == sum.left) {
    causes.add(Cause::remainder_too_big);
  } else {
    return diagnose({sum.operation, sum.left - sum.remainder(), sum.right}, answer.response);
  }
  return causes;
}

bool would_show(Cause cause, const Problem& asked) {
  const Problem problem = asked.calculation();
  const auto [low, high] = std::minmax(problem.left, problem.right);
  const Operation operation = problem.operation;
  const auto at_any_place = [&, columns = digit_count(high)](auto holds) {
    return std::ranges::any_of(std::views::iota(1, columns), holds);
  };
  switch (cause) {
    case Cause::carry_dropped:
    case Cause::sums_side_by_side:
      return at_any_place([&](int place) {
        const int digit = digit_at(std::max(problem.left, problem.right), place - 1);
        const int other = std::min(problem.left, problem.right);
        return operation == Operation::add ? digit + digit_at(other, place - 1) >= 10
                                           : operation == Operation::multiply && other < 10 && digit * other >= 10;
      });
    case Cause::smaller_from_larger:
    case Cause::borrow_not_paid:
    case Cause::borrow_across_zero:
      return operation == Operation::subtract && at_any_place([&](int place) {
               return borrows_from(problem, place) &&
                      (cause != Cause::borrow_across_zero || digit_at(problem.left, place) == 0);
             });
    case Cause::product_not_shifted:
      return operation == Operation::multiply && low >= 10;
    case Cause::zero_in_a_column:
      return operation == Operation::multiply && low > 0 && has_inner_zero(high);
    case Cause::quotient_zero_lost:
      return operation == Operation::divide && has_inner_zero(problem.answer());
    default:
      return false;
  }
}

Cause unpaid_borrow(const Problem& difference, int place) {
  const bool zero_lent = place >= 2 && digit_at(difference.left, place - 1) == 0 && borrows_from(difference, place - 1);
  return digit_at(difference.left, place) == 0 || zero_lent ? Cause::borrow_across_zero : Cause::borrow_not_paid;
}

std::vector<HintKind> hint_for(Causes causes) {
  std::vector<HintKind> kinds;
  for (std::size_t i = 0; i < cause_count; ++i) {
    const auto cause = static_cast<Cause>(i);
    if (!causes.has(cause)) continue;
    const bool after_a_borrow =
        !kinds.empty() && (kinds.back() == HintKind::borrowing || is_about_borrowing(static_cast<Cause>(kinds.back())));
    if (after_a_borrow && is_about_borrowing(cause)) {
      kinds.back() = HintKind::borrowing;
    } else {
      kinds.push_back(static_cast<HintKind>(cause));
    }
  }
  return kinds;
}

std::vector<RecurringCause> recurring_causes(Sittings sittings, std::int64_t now) {
  std::vector<RecurringCause> tallies(cause_count);
  Causes at_several_problems;
  const auto tally = [&](const Answer& answer) {
    if (answer.blank || was_cut_off(answer)) return;
    const Causes causes = diagnose(answer);
    for (std::size_t i = 0; i < cause_count; ++i) {
      const auto cause = static_cast<Cause>(i);
      if (!causes.has(cause)) continue;
      if (tallies[i].count == 0) tallies[i] = {cause, 0, answer};
      ++tallies[i].count;
      if (answer.problem != tallies[i].example.problem) at_several_problems.add(cause);
    }
  };
  int questions_left = 1000;
  const std::vector<const Sitting*> ordered = in_order(sittings, now);
  for (auto sitting = ordered.rbegin(); sitting != ordered.rend() && questions_left > 0; ++sitting) {
    for (const Answer& answer : std::views::reverse((*sitting)->answers)) {
      if (answer.attempt == 1 && questions_left-- > 0) tally(answer);
    }
  }

  std::vector<RecurringCause> recurring;
  for (const RecurringCause& found : tallies) {
    if (found.count < 3 || !at_several_problems.has(found.cause)) continue;
    recurring.insert(std::ranges::upper_bound(recurring, found.count, std::greater{}, &RecurringCause::count), found);
  }
  return recurring;
}

}  // namespace tallystick
