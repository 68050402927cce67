#include "learning/written/mistakes.h"

#include <algorithm>
#include <functional>
#include <ranges>
#include <utility>

#include "core/translatable.h"
#include "learning/check/check_score.h"
#include "learning/written/slips.h"

namespace tallystick {
namespace {

bool is_about_borrowing(Cause cause) {
  return cause == Cause::smaller_from_larger || cause == Cause::borrow_not_paid || cause == Cause::borrow_across_zero;
}

// The child never saw the whole division that is nearest to theirs, so no cause may rest on it.
Causes causes_of_quotient(const Answer& miss) {
  constexpr int most_extra_groups = 3;
  const Problem& asked = miss.problem;
  Causes causes;
  if (miss.response < 0 || miss.response > largest_answer) return causes;
  if (miss.remainder == 0 && !other_operations_giving(asked, miss.response).empty()) causes.add(Cause::other_operation);
  if (miss.response > asked.result() && miss.response <= asked.result() + most_extra_groups)
    causes.add(Cause::too_many_groups);
  for (const Cause cause : {Cause::digits_swapped, Cause::quotient_zero_lost}) {
    if (mistake(cause).gives(asked, miss.response)) causes.add(cause);
  }
  return causes;
}

}  // namespace

Causes diagnose(const Problem& problem, std::int64_t response) {
  Causes causes;
  if (!is_legal(problem) || response < 0 || response > largest_answer || response == problem.answer()) return causes;
  for (std::size_t i = 0; i < cause_count; ++i) {
    const Mistake& row = mistake(static_cast<Cause>(i));
    if (row.gives != nullptr && row.gives(problem, response)) causes.add(row.cause);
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
  } else if (sum.remainder() == 0 && answer.remainder == 0) {
    return diagnose(sum.in_form(Form::plain), answer.response);
  } else {
    return causes_of_quotient(answer);
  }
  return causes;
}

std::vector<const char*> hint_for(Causes causes) {
  std::vector<const char*> hints;
  bool has_borrow = false;
  for (std::size_t i = 0; i < cause_count; ++i) {
    const auto cause = static_cast<Cause>(i);
    if (!causes.has(cause)) continue;
    if (is_about_borrowing(cause) && std::exchange(has_borrow, true)) {
      // True of all three ways to go wrong at a borrow.
      hints.back() =
          translatable("Did the borrowing go wrong? A top digit is too small, and the next column must lend to it.");
    } else {
      hints.push_back(mistake(cause).hint);
    }
  }
  return hints;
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
