#include <algorithm>
#include <utility>

#include "learning/skills/parts.h"

namespace tallystick::dec_times_skill {
namespace {

using Tone = Bars::Tone;

// Tenths from the tables, by one digit, by two, and by a decimal.
std::string draw(Random& random, int stage) {
  const int places = stage == 1 && random.one_in(4) ? 2 : 1;
  Number left = decimal(random.between(2, 9), places);
  Number right = whole_number(random.between(2, 9));
  const int digits = unrounded(random, 11, stage == 2 && random.one_in(2) ? 499 : 69);
  if (stage == 2) left = decimal(digits, digits > 99 ? 2 : 1);
  if (stage == 3 && random.one_in(2)) {
    right = whole_number(digits);
  } else if (stage == 3) {
    left = decimal(digits, 1);
    right = whole_number(10 * right.top);
  }
  if (stage == 4) right = random.one_in(2) ? decimal(right.top, 1) : decimal(digits, random.between(1, 2));
  if (stage == 4 && right.top > 9 && random.one_in(2)) left = decimal(unrounded(random, 11, 39), 1);
  if (random.one_in(3)) std::swap(left, right);
  return line(left, "×", right);
}

bool pose(Posed& posed) {
  const auto sum = two_factors(posed.question);
  if (!sum || sum->have_bar() || sum->are_whole() || posed.value == 0) return false;
  auto [left, right] = *sum;
  const Number with_point = left.is_decimal() ? left : right;
  const bool trades_ten = (left.is_whole() && zeros_of(left.top) > 0) || (right.is_whole() && zeros_of(right.top) > 0);
  if (trades_ten) {
    for (Number* number : {&left, &right})
      *number = as_decimal(number->value() * power_of_ten(number->is_whole() ? -1 : 1));
    posed.step(sentence("Make one number ten times bigger, and the other ten times smaller."),
               line(posed.question, "=", left, "×", right));
  }
  const auto [less, more] = std::minmax(left.top, right.top);
  const Problem digits{Operation::multiply, static_cast<int>(more), static_cast<int>(less)};
  if (!is_legal(digits)) return false;
  const std::int64_t scale = left.bottom * right.bottom;
  const Number& times = left.is_whole() ? left : right;
  posed.lesson = sentence(
      "Multiply as if there were no points. That answer is {0} times too big, so move its digits back.", scale);
  posed.picture = moving_digits(whole_number(digits.answer()), -left.places() - right.places());
  if (trades_ten) {
    posed.lesson = sentence("Multiply {0} by 10 first, which moves its digits. Then multiply by {1}.", with_point,
                            (sum->left.is_whole() ? sum->left : sum->right).value() / 10);
    posed.picture = moving_digits(with_point, 1);
  } else if (times.is_whole() && more < 10) {
    const Number& each = left.is_whole() ? right : left;
    posed.lesson =
        sentence("Lay {0} down {1} times. The parts stay the same size, and there are more of them.", each, times);
    posed.picture =
        Bars{{{"", {labelled(each.value(), Tone::first, times.top)}}, {"", {{1, posed.value, Tone::second, "?"}}}}};
  } else if (scale == 100 && left.bottom == 10 && more < 10) {
    posed.lesson = sentence("A tenth of a tenth is a hundredth. The answer is where the two shadings cross.");
    posed.picture = Squares{10, 10, 10, 10, 0, left.top, right.top, line(left), line(right)};
  }
  for (const Number& number : {left, right}) {
    if (number.is_decimal())
      posed.step(sentence("Make {0} a whole number.", number), line(number, "×", number.bottom, "=", number.top));
  }
  work_whole_numbers(posed, sentence("Multiply the whole numbers."), digits);
  if (scale > 1)
    posed.step(sentence("That is {0} times too big, so divide.", scale),
               line(digits.answer(), "÷", scale, "=", posed.answer));
  posed.inside = digits;
  add_misplaced_points(posed);
  const std::int64_t after =
      (left.is_whole() ? left.top : left.top % left.bottom) * (right.is_whole() ? right.top : right.top % right.bottom);
  if (!trades_ten)
    posed.misleads(sides_apart, after_point(after) + ((left.top / left.bottom) * (right.top / right.bottom)));
  return true;
}

}  // namespace

extern const Skill skill{.id = "dec-times",
                         .name = translatable("Multiply decimals"),
                         .place = 540,
                         .grades = "5555",
                         .years = "6667",
                         .standard = "5.NBT.7",
                         .needs = "shift column-mul",
                         .example = "0.4 × 37",
                         .keys = ".",
                         .draw = draw,
                         .pose = pose};

}  // namespace tallystick::dec_times_skill
