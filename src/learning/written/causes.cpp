#include "learning/written/causes.h"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <ranges>

#include "core/drill.h"
#include "core/translatable.h"
#include "learning/digits.h"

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
  if (!is_additive(problem.operation)) return false;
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

bool is_long_multiplication(const Problem& problem) {
  return problem.operation == Operation::multiply && problem.left >= 10 && problem.right >= 10;
}

bool is_carried(const Problem& problem) {
  return is_commutative(problem.operation) && !is_long_multiplication(problem);
}

bool is_carry_dropped(const Problem& problem, std::int64_t response) {
  const int columns = digit_count(std::max(problem.left, problem.right));
  return is_carried(problem) && std::ranges::any_of(std::views::iota(every_place, columns), [&](int place) {
           return with_carry_dropped(problem, columns, place) == response;
         });
}

bool is_side_by_side(const Problem& problem, std::int64_t response) {
  if (!is_carried(problem)) return false;
  std::int64_t side_by_side = 0;
  for (int place = digit_count(std::max(problem.left, problem.right)) - 1; place >= 0; --place) {
    const int total = column_total(problem, place);
    side_by_side = (side_by_side * (total < 10 ? 10 : 100)) + total;
  }
  return side_by_side == response;
}

// Whether each digit of the response is what `digit` makes of its column's difference.
bool is_taken_by_column(const Problem& problem, std::int64_t response, int (*digit)(int difference)) {
  std::int64_t result = 0;
  for (int place = 0; place < digit_count(problem.left); ++place)
    result += place_value(place) * digit(digit_at(problem.left, place) - digit_at(problem.right, place));
  return problem.operation == Operation::subtract && result == response;
}

bool is_smaller_from_larger(const Problem& problem, std::int64_t response) {
  return is_taken_by_column(problem, response, [](int difference) { return std::abs(difference); });
}

bool borrows_from(const Problem& problem, int place) {
  return problem.left % place_value(place) < problem.right % place_value(place);
}

// A column that lends and is not reduced leaves the answer too large by one in that place.
bool is_one_borrow_unpaid(const Problem& problem, std::int64_t response, Cause cause) {
  return problem.operation == Operation::subtract &&
         std::ranges::any_of(std::views::iota(1, digit_count(problem.left)), [&](int place) {
           return borrows_from(problem, place) && response - problem.answer() == place_value(place) &&
                  unpaid_borrow(problem, place) == cause;
         });
}

bool is_borrow_not_paid(const Problem& problem, std::int64_t response) {
  return is_one_borrow_unpaid(problem, response, Cause::borrow_not_paid) ||
         is_taken_by_column(problem, response, [](int difference) { return (difference + 10) % 10; });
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

constexpr std::array<Mistake, cause_count> mistakes{{
    {Cause::table_neighbour, is_table_neighbour, translatable("Did you land one step away in the times table?"),
     translatable("One step away in the times table")},
    {Cause::other_operation,
     [](const Problem& problem, std::int64_t response) { return !other_operations_giving(problem, response).empty(); },
     translatable("Did you use a different sign? Look at it again."), translatable("The wrong operation")},
    {Cause::miscounted, is_miscounted,
     translatable("Did you count one too many or too few? Start counting after the first number."),
     translatable("Counting one too many or too few")},
    {Cause::digits_swapped,
     [](const Problem& problem, std::int64_t response) { return has_digits_swapped(problem.answer(), response); },
     translatable("Did you swap the digits round?"), translatable("Digits swapped")},
    {Cause::zero_or_one_rule, is_zero_or_one_rule, translatable("Did you mix up the rules for zero and one?"),
     translatable("The rules for 0 and 1 mixed up")},
    {Cause::carry_dropped, is_carry_dropped, translatable("Did you forget to carry?"),
     translatable("A forgotten carry")},
    {Cause::sums_side_by_side, is_side_by_side,
     translatable("Did you write each column's total side by side? Keep its ones, and carry its tens."),
     translatable("Column sums written side by side")},
    {Cause::smaller_from_larger, is_smaller_from_larger,
     translatable("Did you take the smaller digit from the larger? If the top one is too small, borrow."),
     translatable("The smaller digit taken from the larger")},
    {Cause::borrow_not_paid, is_borrow_not_paid,
     translatable("Did you borrow, but forget to take one from the next column?"),
     translatable("Borrowing without reducing the next column")},
    {Cause::borrow_across_zero,
     [](const Problem& problem, std::int64_t response) {
       return is_one_borrow_unpaid(problem, response, Cause::borrow_across_zero);
     },
     translatable("Did borrowing across the zero go wrong? The zero and the digit before it both change."),
     translatable("Borrowing across a zero")},
    {Cause::product_not_shifted,
     [](const Problem& problem, std::int64_t response) {
       return is_long_multiplication(problem) && is_not_shifted(problem, response);
     },
     translatable("Did you forget to move each new row over? The tens digit stands for tens."),
     translatable("A partial product not shifted")},
    {Cause::quotient_zero_lost,
     [](const Problem& problem, std::int64_t response) {
       return problem.operation == Operation::divide && has_lost_a_zero(problem.answer(), response);
     },
     translatable("Did you leave out a zero? Write a zero where a number is too small to divide."),
     translatable("A zero left out of the quotient")},
    {Cause::two_steps_along, is_two_steps_along, translatable("Did you land two steps away in the times table?"),
     translatable("Two steps away in the times table")},
    {Cause::diagonal_neighbour,
     [](const Problem& problem, std::int64_t response) {
       return is_table_product(problem) && is_steps_away(problem, response, 1, 1);
     },
     translatable("Did you think of a fact close by? Check both numbers."),
     translatable("A nearby fact, with both numbers off by one")},
    {Cause::zero_in_a_column,
     [](const Problem& problem, std::int64_t response) {
       return problem.operation == Operation::multiply && (keeps_digit_at_zero(problem.left, problem.right, response) ||
                                                           keeps_digit_at_zero(problem.right, problem.left, response));
     },
     translatable("Did you multiply by a zero and keep the digit? Anything times zero is zero."),
     translatable("A digit kept when multiplied by zero")},
    {Cause::remainder_too_big, nullptr, translatable("Can you make another group from what is left over?"),
     translatable("A remainder as big as the divisor, or bigger")},
    {Cause::remainder_wrong, nullptr, translatable("The number of groups is right. How many are left over?"),
     translatable("A remainder wrong or left out")},
    {Cause::too_many_groups, nullptr, translatable("Is that too many groups? Count what they would use up."),
     translatable("Too many groups")},
    {Cause::table_fact, nullptr, translatable("Check your times table."),
     translatable("A wrong table fact in the working")},
    {Cause::step_slip, nullptr, translatable("Work this step out again."),
     translatable("A slip in one step of the working")},
    {Cause::regrouped_wrongly, nullptr,
     translatable("The digit that lends goes down by one. The digit that borrows goes up by ten."),
     translatable("A digit regrouped wrongly")},
    {Cause::quotient_digit, nullptr, translatable("Should this digit be bigger or smaller?"),
     translatable("A digit of the quotient too big or too small")},
    {Cause::wrong_digit_brought_down, nullptr, translatable("Did you bring down the right digit?"),
     translatable("The wrong digit brought down")},
}};
static_assert(std::ranges::equal(mistakes, std::views::iota(std::size_t{0}, cause_count), {},
                                 [](const Mistake& row) { return static_cast<std::size_t>(row.cause); }));

}  // namespace

const Mistake& mistake(Cause cause) { return mistakes[static_cast<std::size_t>(cause)]; }

std::vector<Operation> other_operations_giving(const Problem& problem, std::int64_t response) {
  std::vector<Operation> found;
  for (const Operation operation : all_operations) {
    const Problem other{operation, std::max(problem.left, problem.right), std::min(problem.left, problem.right)};
    if (operation != problem.operation && is_legal(other) && other.answer() == response) found.push_back(operation);
  }
  return found;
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
      return is_long_multiplication(problem);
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

}  // namespace tallystick
