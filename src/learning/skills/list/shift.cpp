#include <cstdlib>
#include <utility>

#include "learning/skills/parts.h"

namespace tallystick::shift_skill {
namespace {

using Kind = Expression::Kind;

constexpr Misconception zero_added{
    translatable("A zero on the end of a decimal changes nothing. Did every digit move?"),
    translatable("Puts a zero on the end of a decimal")};
constexpr Misconception wrong_way{translatable("Should the answer be bigger or smaller?"),
                                  translatable("Moves the digits the wrong way")};
constexpr Misconception wrong_count{translatable("How many places did the digits move? Count the zeros."),
                                    translatable("Moves the digits too many or too few places")};
constexpr Misconception whole_part_alone{translatable("Did the digits after the point move too?"),
                                         translatable("Moves only the digits before the point")};

// Whole numbers times, whole numbers divided, decimals times, and decimals divided.
std::string draw(Random& random, int stage) {
  const int digits = random.one_in(4) ? (100 * random.between(1, 9)) + random.between(1, 9)
                                      : unrounded(random, 2, random.one_in(2) ? 99 : 999);
  const int places = stage <= 2 ? 0 : random.between(1, stage == 3 ? 3 : 2);
  const int power = random.between(1, stage == 4 ? 3 - places : 3);
  const Number number = decimal(stage == 2 && random.one_in(2) ? 10 * digits : digits, places);
  if (stage % 2 == 0) return line(number, "÷", power_of_ten(power));
  return random.one_in(4) ? line(power_of_ten(power), "×", number) : line(number, "×", power_of_ten(power));
}

bool pose(Posed& posed) {
  const bool multiplies = posed.question.kind == Kind::multiply;
  auto sum = two_numbers(posed.question, multiplies ? Kind::multiply : Kind::divide);
  if (sum && multiplies && tens_in(sum->right) == 0) std::swap(sum->left, sum->right);
  if (!sum || sum->have_bar() || tens_in(sum->right) == 0 || sum->left.top == 0) return false;
  const int power = tens_in(sum->right) * (multiplies ? 1 : -1);
  const Rational number = sum->left.value();
  posed.lesson = multiplies ? sentence("Each time you multiply by 10, every digit moves one column to the left.")
                            : sentence("Each time you divide by 10, every digit moves one column to the right.");
  posed.picture = moving_digits(sum->left, power);
  if (const int moves = std::abs(power); moves > 1) {
    posed.step(sentence("Each zero is one move."), line(sum->right, moves == 2 ? "= 10 × 10" : "= 10 × 10 × 10"));
    posed.step(multiplies ? sentence("Move every digit {0} columns to the left.", moves)
                          : sentence("Move every digit {0} columns to the right.", moves),
               line(posed.question, "=", posed.answer));
  } else {
    posed.step(multiplies ? sentence("Move every digit one column to the left.")
                          : sentence("Move every digit one column to the right."),
               line(posed.question, "=", posed.answer));
  }
  if (multiplies && sum->left.is_decimal()) {
    posed.misleads(zero_added, number);
    const std::int64_t wholes = sum->left.top / sum->left.bottom;
    posed.misleads(whole_part_alone, number + (wholes * (sum->right.top - 1)));
  }
  posed.misleads(wrong_way, number * power_of_ten(-power));
  for (const int places : {1, 2, 3, 4})
    posed.misleads(wrong_count, number * power_of_ten(multiplies ? places : -places));
  return true;
}

}  // namespace

extern const Skill skill{.id = "shift",
                         .name = translatable("Multiply and divide by 10, 100 and 1000"),
                         .place = 370,
                         .grades = "4555",
                         .years = "4455",
                         .standard = "5.NBT.2",
                         .needs = "dec-place mental-muldiv",
                         .example = "0.9 ÷ 100",
                         .keys = ".",
                         .draw = draw,
                         .pose = pose};

}  // namespace tallystick::shift_skill
