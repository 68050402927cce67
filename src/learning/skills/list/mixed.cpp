#include "learning/skills/parts.h"

namespace tallystick::mixed_skill {
namespace {

constexpr Misconception whole_as_parts{translatable("How many parts are there in each whole?"),
                                       translatable("Counts a whole as one part, or as ten")};
constexpr Misconception parts_left_out{translatable("Did you add the parts that are left over?"),
                                       translatable("Leaves out the parts beyond the wholes")};
constexpr Misconception swapped{translatable("Which number counts the wholes, and which the parts that are left over?"),
                                translatable("Swaps the wholes and the remainder")};

std::string draw(Random& random, int stage) {
  const Number part = proper_fraction(random, stage == 3 ? random.between(5, 12) : random.between(2, 6));
  const Number number = mixed_number(random.between(1, stage == 3 ? 4 : 3), part.top, part.bottom);
  return line(stage == 1 || (stage == 3 && random.one_in(2)) ? as_fraction(number.value()) : number);
}

bool pose(Posed& posed) {
  const Number given = posed.question.number;
  if (!given.has_bar() || posed.value < 1 || (given.is_mixed() && (given.top == 0 || given.top >= given.bottom)))
    return false;
  const std::int64_t bottom = given.bottom;
  const std::int64_t parts = given.improper_top();
  const std::int64_t wholes = parts / bottom;
  const std::int64_t rest = parts % bottom;
  const Number in_wholes = fraction(wholes * bottom, bottom);
  posed.lesson = sentence("Each whole bar has {0} parts.", bottom);
  posed.picture = Bars{{fraction_bar(given, bottom)}, true};
  if (given.is_mixed()) {
    posed.answer = fraction(parts, bottom);
    posed.wanted = Wanted::improper;
    posed.asks = sentence("Write {0} as an improper fraction", given);
    posed.step(sentence("Cut the wholes into parts: {0} × {1} = {2}.", wholes, bottom, wholes * bottom),
               line(wholes, "=", in_wholes));
    posed.step(sentence("Add the other parts."), line(in_wholes, "+", fraction(rest, bottom), "=", posed.answer));
    posed.misleads(whole_as_parts, Rational(wholes + rest, bottom));
    posed.misleads(whole_as_parts, Rational((10 * wholes) + rest, bottom));
    posed.misleads(parts_left_out, wholes);
    posed.misleads(swapped, Rational((rest * bottom) + wholes, bottom));
    return true;
  }
  posed.answer = mixed_number(wholes, rest, bottom);
  posed.wanted = Wanted::mixed;
  if (rest > 0) posed.asks = sentence("Write {0} as a mixed number", given);
  posed.step(sentence("Make as many wholes as you can."), line(in_wholes, "=", wholes));
  if (rest > 0)
    posed.step(sentence("Count the parts that are left over."),
               line(given, "−", in_wholes, "=", fraction(rest, bottom)));
  posed.misleads(swapped, Rational(wholes, bottom) + rest);
  posed.misleads(parts_left_out, wholes);
  if (parts > 10) posed.misleads(whole_as_parts, Rational(parts % 10, bottom) + (parts / 10));
  return true;
}

}  // namespace

extern const Skill skill{.id = "mixed",
                         .name = translatable("Mixed numbers and improper fractions"),
                         .place = 430,
                         .grades = "444",
                         .years = "555",
                         .standard = "4.NF.3",
                         .needs = "frac-line divide-facts",
                         .example = "11/4",
                         .keys = "/ ",
                         .draw = draw,
                         .pose = pose};

}  // namespace tallystick::mixed_skill
