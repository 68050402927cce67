#include <numeric>
#include <utility>

#include "learning/skills/fraction_sums.h"
#include "learning/skills/parts.h"

namespace tallystick::frac_times_skill {
namespace {

constexpr Misconception keeps_bottom{
    translatable("Did you keep the bottom, as you do to add? A part of a part is a smaller part."),
    translatable("Keeps the common denominator, as in addition")};
constexpr Misconception crossed{
    translatable("Did you multiply across the corners? Multiply top by top, and bottom by bottom."),
    translatable("Turns one fraction over, as in division")};
constexpr Misconception bottoms_added{
    translatable("Did you add one pair of numbers? Multiply the tops, and multiply the bottoms."),
    translatable("Multiplies the tops but adds the bottoms, or the reverse")};
constexpr Misconception parts_apart{
    translatable("Did you multiply wholes and fractions separately? Make improper fractions first."),
    translatable("Multiplies wholes by wholes and parts by parts")};

// Single parts, any two fractions, and a mixed number. Like bottoms come often, since they are what misleads.
std::string draw(Random& random, int stage) {
  const int first = stage == 3 ? random.between(2, 5) : usual_bottom(random);
  const int second = random.one_in(3) ? first : random.between(2, stage == 3 ? 5 : 8);
  Number left = stage == 1 ? fraction(1, first) : proper_fraction(random, first);
  Number right = stage == 1 && random.one_in(2) ? fraction(1, second) : proper_fraction(random, second);
  if (first * second > 60 || (stage == 2 && left.top * right.top == 1)) return "";
  if (stage == 3) left = mixed_number(random.between(1, 2), left.top, first);
  if (random.one_in(2)) std::swap(left, right);
  return line(left, "×", right);
}

bool pose(Posed& posed) {
  const auto sum = two_factors(posed.question);
  if (!sum || !sum->left.has_bar() || !sum->right.has_bar() || posed.value == 0) return false;
  const auto improper = [&](const Number& number) {
    const Number parts = fraction(number.improper_top(), number.bottom);
    if (number.is_mixed())
      posed.step(sentence("Write the mixed number as an improper fraction."), line(number, "=", parts));
    return parts;
  };
  const Number left = improper(sum->left);
  const Number right = improper(sum->right);

  posed.lesson = sentence("Cut the whole both ways. The answer is where the two shadings cross.");
  posed.picture = crossed_fractions(sum->left, sum->right);
  const Number product = fraction(left.top * right.top, left.bottom * right.bottom);
  posed.step(sentence("Multiply the bottoms, to find how many small parts make a whole."),
             line(left.bottom, "×", right.bottom, "=", product.bottom));
  posed.step(sentence("Multiply the tops, to find how many of them to take."), line(left, "×", right, "=", product));
  tidy_fraction(posed, product);

  for (const std::int64_t common : {std::lcm(left.bottom, right.bottom), product.bottom})
    posed.misleads(keeps_bottom, posed.value * common);
  posed.misleads(crossed, left.value() / right.value());
  posed.misleads(crossed, right.value() / left.value());
  posed.misleads(bottoms_added, Rational(product.top, left.bottom + right.bottom));
  posed.misleads(bottoms_added, Rational(left.top + right.top, product.bottom));
  const Rational parts(sum->left.top * sum->right.top, product.bottom);
  posed.misleads(parts_apart, parts + (sum->left.whole * sum->right.whole));
  posed.misleads(parts_apart, parts + (sum->left.whole + sum->right.whole));
  return true;
}

}  // namespace

extern const Skill skill{.id = "frac-times",
                         .name = translatable("A fraction times a fraction"),
                         .place = 500,
                         .grades = "555",
                         .years = "666",
                         .standard = "5.NF.4",
                         .needs = "frac-times-whole frac-of",
                         .example = "2/3 × 3/5",
                         .keys = "/ ",
                         .draw = draw,
                         .pose = pose};

}  // namespace tallystick::frac_times_skill
