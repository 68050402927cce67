#include "learning/written/slips.h"

#include "learning/digits.h"
#include "learning/facts/facts.h"
#include "learning/written/working.h"

namespace tallystick {
namespace {

Slip because(Cause cause) { return {.cause = cause}; }

// The column's own sum or product was wrong.
Slip in_the_fact(const Step& step) {
  if (step.kind == StepKind::add_rows) return because(Cause::step_slip);
  const bool adds = step.kind == StepKind::add_column;
  return {.cause = adds ? Cause::step_slip : Cause::table_fact,
          .fact = Problem{adds ? Operation::add : Operation::multiply, step.a, step.b},
          .has_carry = step.c > 0};
}

Slip in_a_column(const Step& step, int written) {
  if (step.c > 0 && written == (step.result - step.c) % 10) return because(Cause::carry_dropped);
  if (step.kind == StepKind::multiply_digit && step.a == 0 && written == (step.b + step.c) % 10)
    return because(Cause::zero_in_a_column);
  return in_the_fact(step);
}

Slip in_a_difference(const Problem& sum, int place, const Step& step, int written) {
  const int top = digit_at(sum.left, place);
  const bool has_lent = step.a % 10 != top;
  const bool has_paid_back = step.b != digit_at(sum.right, place);
  if ((has_lent || has_paid_back) && written == (step.result + 1) % 10)
    return because(has_lent ? unpaid_borrow(sum, place) : Cause::borrow_not_paid);
  const bool turned_round =
      (step.a >= 10 && written == step.b - (step.a - 10)) || (top < step.b && written == step.b - top);
  if (turned_round) return because(Cause::smaller_from_larger);
  return {.cause = Cause::step_slip, .fact = Problem{Operation::subtract, step.a, step.b}};
}

Slip slip_at(const Problem& sum, const Working& working, std::size_t position) {
  const Cell& cell = working.sheet().cells[position];
  const bool regroups = cell.line == Line::regrouped || cell.line == Line::paid_back;
  if (!cell.step) return regroups ? because(Cause::regrouped_wrongly) : Slip{};
  const std::vector<Step>& steps = working.sheet().steps;
  const Step& step = steps[*cell.step];
  const std::optional<int> written = working.written(position);
  if (!written) return step.kind == StepKind::carry_in_front ? because(Cause::carry_dropped) : Slip{};
  // With no rows to add, only the response can tell.
  if (step.kind == StepKind::add_rows && !working.has_any(Line::product)) return {};
  switch (step.kind) {
    case StepKind::add_column:
    case StepKind::add_rows:
    case StepKind::multiply_digit:
      return in_a_column(step, *written);
    case StepKind::carry:
    case StepKind::carry_in_front:
      return in_the_fact(steps[*cell.step - 1]);
    case StepKind::shift:
      return because(Cause::product_not_shifted);
    case StepKind::lend_for_zero:
    case StepKind::pass_on:
      return because(Cause::borrow_across_zero);
    case StepKind::lend:
    case StepKind::borrow:
    case StepKind::add_ten:
    case StepKind::pay_back:
      return because(Cause::regrouped_wrongly);
    case StepKind::subtract_column:
      return in_a_difference(sum, cell.place, step, *written);
    case StepKind::divide:
      if (step.result == 0) return because(Cause::quotient_zero_lost);
      return {.cause = Cause::quotient_digit, .fact = Problem{Operation::divide, step.a, step.b, Form::with_remainder}};
    case StepKind::multiply_back:
      return {.cause = step.b <= largest_factor ? Cause::table_fact : Cause::step_slip,
              .fact = Problem{Operation::multiply, step.a, step.b}};
    case StepKind::take_away:
    case StepKind::carry_left_over:
      return {.cause = Cause::step_slip, .fact = Problem{Operation::subtract, step.a, step.b}};
    case StepKind::bring_down:
      return because(Cause::wrong_digit_brought_down);
    case StepKind::set_out:
      break;
  }
  return {};
}

}  // namespace

std::optional<Slip> find_slip(const Answer& miss) {
  if (miss.cells.empty() || !is_legal(miss.problem) || miss.is_right()) return std::nullopt;
  const Working working(miss.problem, miss.cells);
  const std::optional<std::size_t> wrong = working.first_wrong();
  if (!wrong) return std::nullopt;
  // A child who left the grid for the box did not mean its empty cells.
  const std::optional<Working::Result> result = working.result();
  if (!working.written(*wrong) && (!result || result->number != miss.response)) return std::nullopt;
  Slip slip = slip_at(miss.problem.calculation(), working, *wrong);
  slip.cell = working.sheet().cells[*wrong].name();
  return slip;
}

}  // namespace tallystick
