#include <algorithm>

#include "learning/facts/facts.h"
#include "learning/skills/parts.h"
#include "learning/skills/posing.h"

namespace tallystick::mental_muldiv_skill {
namespace {

constexpr Misconception zeros{translatable("Your first digits look right. Did you count the zeros?"),
                              translatable("The right fact, with too many or too few zeros")};
constexpr Misconception one_part{translatable("Did you multiply both the tens and the ones?"),
                                 translatable("Multiplies only one part of a split number")};

// Tens times a number, dividing them, zeros on both sides, and splitting.
std::string draw(Random& random, int stage) {
  const int first = one_of(random, {2, 3, 4, 5, 6, 7, 8, 9, 12});
  const int second = random.between(3, 9);
  const int unit = one_of(random, {10, 10, 100});
  if (stage == 4) return line(random.between(13, 19), "×", second);
  if (stage == 1) return random.one_in(2) ? line(first * unit, "×", second) : line(second, "×", first * unit);
  if (stage == 2) return line(first * second * unit, "÷", second);
  return random.one_in(2) ? line(first * unit, "×", second * 10) : line(first * second * unit * 10, "÷", second * 10);
}

bool pose_product(Posed& posed, const Problem& sum) {
  const auto [less, more] = std::minmax(sum.left, sum.right);
  if (less >= 2 && less <= 9 && more >= 13 && more <= 19) {
    posed.lesson = sentence("Split the larger number into ten and the rest. Multiply each part.");
    posed.picture = AreaBox{{10, more - 10}, {less}};
    for (const int part : {10, more - 10})
      posed.step(sentence("Multiply {0}.", part), line(part, "×", less, "=", part * less));
    posed.step(sentence("Put the parts together."), line(10 * less, "+", (more - 10) * less, "=", posed.value));
    posed.misleads(one_part, (10 * less) + more - 10);
    posed.misleads(one_part, 10 + ((more - 10) * less));
    return true;
  }
  const std::int64_t left = sum.left / unit_of(sum.left);
  const std::int64_t right = sum.right / unit_of(sum.right);
  const std::int64_t scale = unit_of(sum.left) * unit_of(sum.right);
  if (std::min(left, right) < 2 || std::max(left, right) > largest_factor || scale == 1) return false;
  posed.lesson = sentence("Start from {0}. Each zero makes the answer ten times as big.",
                          line(left, "×", right, "=", left * right));
  posed.picture = moving_digits(whole_number(left * right), zeros_of(scale));
  posed.step(sentence("Start with the fact."), line(left, "×", right, "=", left * right));
  posed.step(sentence("The answer is {0} times as big.", scale), line(left * right, "×", scale, "=", posed.value));
  return true;
}

bool pose_quotient(Posed& posed, const Problem& sum) {
  const std::int64_t shared = unit_of(sum.right);
  const std::int64_t divisor = sum.right / shared;
  const std::int64_t scale = unit_of(posed.value.top());
  const std::int64_t quotient = posed.value.top() / scale;
  if (divisor < 2 || quotient == 0 || std::max(divisor, quotient) > largest_factor || shared * scale == 1) return false;
  if (shared > 1) {
    posed.lesson =
        sentence("Divide both numbers by {0}, and the answer stays the same. That leaves the marked digits.", shared);
    posed.picture = PlaceChart{{whole_number(sum.left), whole_number(sum.right)}, zeros_of(shared), true};
    posed.step(sentence("Divide both numbers by {0}.", shared),
               line(posed.question, "=", sum.left / shared, "÷", divisor));
  } else {
    posed.lesson = sentence("Start from {0}. With {1} times as much to share, each share is {1} times as big.",
                            line(divisor * quotient, "÷", divisor, "=", quotient), scale);
    posed.picture = moving_digits(whole_number(quotient), zeros_of(scale));
  }
  posed.step(sentence("Start with the fact."), line(divisor * quotient, "÷", divisor, "=", quotient));
  if (scale > 1)
    posed.step(sentence("The answer is {0} times as big.", scale), line(quotient, "×", scale, "=", posed.value));
  return true;
}

bool pose(Posed& posed) {
  const std::optional<Problem> sum = as_problem(posed.question);
  if (!sum || is_additive(sum->operation) || sum->has_blank() || as_fact(*sum)) return false;
  if (!(sum->operation == Operation::multiply ? pose_product : pose_quotient)(posed, *sum)) return false;
  for (const int shift : {1, 2, -1, -2}) posed.misleads(zeros, posed.value * power_of_ten(shift));
  return true;
}

}  // namespace

extern const Skill skill{.id = "mental-muldiv",
                         .name = translatable("Multiply and divide from known facts"),
                         .place = 240,
                         .grades = "3444",
                         .years = "3455",
                         .standard = "3.NBT.3",
                         .needs = "divide-facts place-value",
                         .example = "5400 ÷ 9",
                         .draw = draw,
                         .pose = pose};

}  // namespace tallystick::mental_muldiv_skill
