#include <algorithm>

#include "learning/skills/parts.h"

namespace tallystick::dec_divide_skill {
namespace {

using Kind = Expression::Kind;
using Tone = Bars::Tone;

// From the tables, with regrouping, with zeros, and by a decimal.
std::string draw(Random& random, int stage) {
  const int divisor = random.between(2, 9);
  if (stage == 4) {
    const Number by =
        one_of(random, {decimal(divisor, 1), decimal(divisor, 1), decimal(25, 2), decimal(15, 1), decimal(divisor, 2)});
    return line(by.value() * random.between(3, 12), "÷", by);
  }
  const int places = stage == 1 ? 1 : (stage == 2 ? random.between(1, 2) : 2);
  int quotient = stage == 1 ? random.between(2, 9) : unrounded(random, places == 1 ? 12 : 112, places == 1 ? 49 : 299);
  // Either the answer has a zero in it, or one must be added to the number.
  if (stage == 3)
    quotient = divisor % 2 == 0 && random.one_in(2) ? (10 * random.between(1, 19)) + 5
                                                    : (100 * random.between(0, 3)) + random.between(2, 9);
  return line(decimal(quotient, places).value() * divisor, "÷", divisor);
}

bool pose(Posed& posed) {
  const auto sum = two_numbers(posed.question, Kind::divide);
  if (!sum || sum->have_bar() || sum->are_whole() || posed.answer.has_bar() || posed.answer.places() > 4 ||
      posed.value == 0)
    return false;
  const std::int64_t divisor = sum->right.top;
  const Number shared = as_decimal(sum->left.value() * sum->right.bottom);
  const Rational scale = power_of_ten(std::max(shared.places(), posed.answer.places()));
  const std::int64_t whole = (shared.value() * scale).top();
  if (whole > largest_operand) return false;
  const Problem digits{Operation::divide, static_cast<int>(whole), static_cast<int>(divisor)};
  const Bars::Row all{"", {labelled(sum->left.value(), Tone::second)}};
  if (sum->right.is_decimal()) {
    posed.lesson = sentence(
        "How many times does {0} fit in? Make both numbers bigger in the same way, and the answer stays the same.",
        sum->right);
    if (posed.value.is_whole())
      posed.picture = Bars{{all, {"", {labelled(sum->right.value(), Tone::first, posed.value.top())}}}};
    posed.step(sentence("Multiply both numbers by {0}, so that you divide by a whole number.", sum->right.bottom),
               line(posed.question, "=", shared, "÷", divisor));
  } else {
    posed.lesson =
        scale == 10
            ? sentence("{0} is {1} tenths. Those can be shared out like whole things.", shared, whole)
            : (scale == 100
                   ? sentence("{0} is {1} hundredths. Those can be shared out like whole things.", shared, whole)
                   : sentence("Think of the number as small parts. Those can be shared out like whole things."));
    posed.picture = Bars{{all, {"", {{divisor, posed.value, Tone::first, "?"}}}}};
  }
  if (scale != 1) posed.step(sentence("Make {0} a whole number.", shared), line(shared, "×", scale, "=", whole));
  work_whole_numbers(posed, sentence("Divide the whole numbers."), digits);
  if (scale != 1)
    posed.step(sentence("That is {0} times too big, so divide.", scale),
               line(digits.answer(), "÷", scale, "=", posed.answer));
  posed.inside = digits;
  add_misplaced_points(posed);
  const std::int64_t after = shared.top % shared.bottom / divisor;
  posed.misleads(sides_apart, after_point(after) + (shared.top / shared.bottom / divisor));
  return true;
}

}  // namespace

extern const Skill skill{.id = "dec-divide",
                         .name = translatable("Divide decimals"),
                         .place = 560,
                         .grades = "5555",
                         .years = "6667",
                         .standard = "5.NBT.7",
                         .needs = "shift column-div",
                         .example = "7.2 ÷ 4",
                         .keys = ".",
                         .draw = draw,
                         .pose = pose};

}  // namespace tallystick::dec_divide_skill
