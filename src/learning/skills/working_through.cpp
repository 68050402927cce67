#include "learning/skills/working_through.h"

#include <algorithm>
#include <utility>

#include "learning/skills/parts.h"
#include "learning/skills/posing.h"

namespace tallystick {
namespace {

using Kind = Expression::Kind;

struct NextOperation {
  Expression* part = nullptr;
  int brackets = 0;
  // 2 for a power, 1 for × and ÷.
  int rank = 0;
};

int rank_of(Kind kind) { return kind <= Kind::percent ? 2 : (kind <= Kind::divide ? 1 : 0); }

NextOperation next_operation(Expression& whole, int brackets = 0) {
  brackets += whole.has_brackets ? 1 : 0;
  NextOperation next;
  for (Expression& part : whole.parts) {
    const NextOperation inner = next_operation(part, brackets);
    if (inner.part != nullptr &&
        (next.part == nullptr || std::pair(inner.brackets, inner.rank) > std::pair(next.brackets, next.rank)))
      next = inner;
  }
  return next.part != nullptr || whole.parts.empty() ? next : NextOperation{&whole, brackets, rank_of(whole.kind)};
}

Sentence reason_for(const NextOperation& next, const Expression& whole) {
  const Kind kind = next.part->kind;
  if (kind == Kind::percent) return sentence("Per cent means out of 100.");
  if (next.part == &whole) return sentence("Work out {0}.", whole);
  if (next.brackets > 0) return sentence("Brackets come first.");
  if (next.rank == 2) return sentence("Squares and cubes come before the other signs.");
  if (next.rank == 1 && (whole.has(Kind::add) || whole.has(Kind::subtract)))
    return sentence("Multiply and divide before you add and subtract.");
  return sentence("Work from left to right.");
}

// A value is written as the answer will be, so money keeps its pence.
Number written_as(const Posed& posed, Rational value) {
  if (const Rational pence = value * 100; posed.answer.is_decimal() && posed.answer.bottom == 100 && pence.is_whole() &&
                                          !value.is_whole() && Rational() < value)
    return decimal(pence.top(), 2);
  return posed.answer.has_bar() ? as_mixed(value) : as_decimal(value);
}

void work_calculation(Posed& posed, Expression whole) {
  if (const std::optional<Problem> problem = as_problem(whole))
    return work_whole_numbers(posed, sentence("Work out {0}.", whole), *problem);
  for (NextOperation next = next_operation(whole); next.part != nullptr; next = next_operation(whole)) {
    const std::string before = whole.text();
    Sentence reason = reason_for(next, whole);
    const bool has_bar =
        std::ranges::any_of(next.part->parts, [](const Expression& part) { return part.number.has_bar(); });
    const Number result = has_bar ? as_mixed(next.part->answer()) : written_as(posed, next.part->answer());
    // A power of a fraction, or of a number below zero, needs them.
    const bool keeps_brackets =
        next.part != &whole && (result.is_negative || (result.has_bar() && next.part->has_brackets));
    *next.part = {.number = result, .has_brackets = keeps_brackets};
    posed.step(std::move(reason), line(before, "=", whole));
  }
}

Sentence undoing_words(const Expression& side, bool gap_is_left) {
  if (side.kind == Kind::percent) return sentence("Per cent means out of 100.");
  if (side.kind == Kind::add) return sentence("Take away the part that you know.");
  if (side.kind == Kind::subtract)
    return gap_is_left ? sentence("Add back what was taken away.") : sentence("Find how much was taken away.");
  const bool was_divided = (side.kind == Kind::divide || side.kind == Kind::bar) && gap_is_left;
  return was_divided ? sentence("Multiplying undoes dividing.") : sentence("Divide to find the missing number.");
}

void work_equation(Posed& posed) {
  const auto work_known = [&](const Expression& known, Sentence says) {
    if (!known.is_number()) posed.step(std::move(says), line(known, "=", written_as(posed, known.answer())));
  };
  const std::size_t open = posed.question.parts[0].has(Kind::gap) ? 0 : 1;
  work_known(posed.question.parts[1 - open], sentence("Work out the side that has no gap."));
  Rational target = posed.question.parts[1 - open].answer();
  for (const Expression* side = &posed.question.parts[open]; side->kind != Kind::gap;) {
    const bool is_left = side->parts[0].has(Kind::gap);
    if (side->parts.size() > 1) work_known(side->parts[is_left ? 1 : 0], sentence("Work out the part that you know."));
    const auto [left, kind, right] = undoing_of(*side, target);
    Expression undoing{kind};
    for (const Rational value : {left, right})
      undoing.parts.push_back({.number = written_as(posed, value), .has_brackets = value < 0});
    target = undoing.answer();
    posed.step(undoing_words(*side, is_left), line(undoing, "=", written_as(posed, target)));
    side = &side->parts[is_left ? 0 : 1];
  }
}

}  // namespace

void work_through(Posed& posed) {
  if (posed.question.kind == Kind::equals) {
    work_equation(posed);
  } else {
    work_calculation(posed, posed.question);
  }
}

Ringed first_operation_ringed(const Expression& calculation) {
  Expression copy = calculation;
  Expression* first = next_operation(copy).part;
  if (first == nullptr) return {};
  const std::string ringed = std::exchange(*first, {Kind::gap}).text();
  const std::string rest = copy.text();
  const std::size_t place = rest.find(blank_symbol);
  return {rest.substr(0, place), ringed, rest.substr(place + blank_symbol.size())};
}

}  // namespace tallystick
