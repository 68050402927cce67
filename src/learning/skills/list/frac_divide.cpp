#include <numeric>

#include "learning/skills/fraction_sums.h"
#include "learning/skills/parts.h"

namespace tallystick::frac_divide_skill {
namespace {

using Kind = Expression::Kind;
using Tone = Bars::Tone;

constexpr Misconception multiplied{
    translatable("Did you multiply? Think whether the answer should be bigger or smaller."),
    translatable("Multiplies in place of dividing")};
constexpr Misconception both_divided{
    translatable("Did you change the top and the bottom in the same way? That leaves the amount as it was."),
    translatable("Divides top and bottom by the whole number")};
constexpr Misconception wrong_one_turned{
    translatable("Which one is being shared out? Only the number that you divide by is turned over."),
    translatable("Turns the first number over")};
constexpr Misconception keeps_bottom{
    translatable("Did you divide the tops and keep the bottom? Ask how many times one fits into the other."),
    translatable("Divides the tops and keeps the denominator")};

// The top can be shared, it cannot, and how many parts fit in a whole number.
std::string draw(Random& random, int stage) {
  const int whole = random.between(2, 5);
  if (stage == 3 && !random.one_in(4)) return line(whole, "÷", fraction(1, one_of(random, {2, 3, 4, 5, 6, 8})));
  const Number shared = proper_fraction(random, random.between(stage == 1 ? 3 : 2, 11));
  return (shared.top % whole == 0) == (stage == 1) && (stage == 1 || shared.bottom * whole <= 40)
             ? line(shared, "÷", whole)
             : "";
}

bool pose(Posed& posed) {
  const auto sum = two_numbers(posed.question, Kind::divide);
  if (!sum || !sum->have_bar() || sum->left.is_decimal() || sum->right.is_decimal() || posed.value == 0) return false;
  const auto improper = [&](const Number& number) {
    if (!number.is_mixed()) return number;
    const Number parts = fraction(number.improper_top(), number.bottom);
    posed.step(sentence("Write the mixed number as an improper fraction."), line(number, "=", parts));
    return parts;
  };
  const Number left = improper(sum->left);
  const Number right = improper(sum->right);
  Number reached = fraction(left.top * right.bottom, left.bottom * right.top);
  if (right.is_whole()) {
    const std::int64_t cuts = left.top % right.top == 0 ? 1 : right.top;
    const Number cut = fraction(left.top * cuts, left.bottom * cuts);
    reached = fraction(cut.top / right.top, cut.bottom);
    if (cuts > 1) {
      posed.lesson =
          sentence("Share {0} into {1} equal rows. One share is where the two shadings cross.", sum->left, right);
      posed.picture = crossed_fractions(sum->left, fraction(1, cuts));
      posed.step(sentence("Cut every part into {0}, so that they can be shared.", cuts), line(left, "=", cut));
    } else {
      posed.lesson = sentence("Share the shaded parts into {0} equal groups. The second bar is one share.", right);
      posed.picture =
          Bars{{fraction_bar(sum->left, cut.bottom), {"", fraction_bar(reached, cut.bottom, Tone::second).runs}}, true};
    }
    posed.step(sentence("Share out the top, and keep the bottom."), line(cut, "÷", right, "=", reached));
    posed.misleads(both_divided, left.value());
  } else if (left.is_whole() && right.top == 1) {
    reached = posed.answer;
    posed.lesson = sentence("Dividing by {0} asks how many of those parts fit in.", right);
    posed.picture = Bars{{fraction_bar(left, right.bottom)}, true};
    posed.step(sentence("Count the parts in one whole."), line(1, "÷", right, "=", right.bottom));
    posed.step(sentence("Count them in all of the wholes."), line(left, "×", right.bottom, "=", reached));
  } else {
    const std::int64_t common = std::lcm(left.bottom, right.bottom);
    posed.lesson = sentence("Dividing by {0} asks how many of those parts fit in.", sum->right);
    posed.picture = Bars{{fraction_bar(sum->left, common), fraction_bar(sum->right, common, Tone::second)}, true};
    const Number turned = fraction(right.bottom, right.top);
    posed.step(sentence("To divide by a fraction, turn it over and multiply."),
               line(left, "÷", right, "=", left, "×", turned));
    posed.step(sentence("Multiply the tops, and multiply the bottoms."), line(left, "×", turned, "=", reached));
    posed.misleads(keeps_bottom, posed.value / common);
  }
  tidy_fraction(posed, reached);
  posed.misleads(multiplied, left.value() * right.value());
  posed.misleads(wrong_one_turned, Rational(1) / posed.value);
  return true;
}

}  // namespace

extern const Skill skill{.id = "frac-divide",
                         .name = translatable("Dividing with fractions"),
                         .place = 570,
                         .grades = "555",
                         .years = "667",
                         .standard = "5.NF.7",
                         .needs = "frac-times",
                         .example = "5/8 ÷ 3",
                         .keys = "/ ",
                         .draw = draw,
                         .pose = pose};

}  // namespace tallystick::frac_divide_skill
