#include <algorithm>

#include "learning/skills/fraction_sums.h"
#include "learning/skills/parts.h"

namespace tallystick::frac_as_div_skill {
namespace {

using Kind = Expression::Kind;
using Tone = Bars::Tone;

constexpr Misconception upside_down{translatable("Which number is being shared out? It goes on top."),
                                    translatable("Divides the wrong way round")};
constexpr Misconception remainder_as_decimal{
    translatable("Did you put the remainder after a point? It must be shared out too."),
    translatable("Writes the remainder after the point")};
constexpr Misconception remainder_dropped{translatable("Something is left over. Can you share that out too?"),
                                          translatable("Drops the remainder")};

// Less than one each, more than one, and larger numbers.
std::string draw(Random& random, int stage) {
  const int divisor = stage == 3 ? one_of(random, {2, 4, 4, 5, 5, 8, 10}) : random.between(2, stage == 1 ? 8 : 5);
  const int shared = stage == 1 ? random.between(1, std::min(divisor - 1, 5))
                                : (stage == 2 ? random.between(divisor + 1, 9) : random.between(13, 79));
  return shared % divisor * divisor <= 40 ? line(shared, "÷", divisor) : "";
}

bool pose(Posed& posed) {
  const auto sum = two_numbers(posed.question, Kind::divide);
  if (!sum || !sum->are_whole() || posed.value.is_whole()) return false;
  const std::int64_t shared = sum->left.top;
  const std::int64_t divisor = sum->right.top;
  const std::int64_t wholes = shared / divisor;
  const Number rest = fraction(shared % divisor, divisor);
  posed.answer = as_mixed(posed.value);
  if (posed.stage > 1) posed.asks = sentence("Work out {0}, with no remainder.", posed.question);
  // Many wholes are shared out as they are, and only the rest are cut.
  const std::int64_t cut = shared <= 9 ? shared : rest.top;
  posed.lesson = cut == shared
                     ? sentence("Cut each whole into {0} parts. One share is one part from every whole.", divisor)
                     : sentence(
                           "Share out the wholes first. The bars are those that are left over. Cut each into {0} "
                           "parts, and take one from each.",
                           divisor);
  Bars::Row row{line(fraction(cut, divisor))};
  for (std::int64_t whole = 0; whole < std::min<std::int64_t>(cut, 100); ++whole) {
    row.runs.push_back({1, {1, divisor}, Tone::first});
    row.runs.push_back({divisor - 1, {1, divisor}});
  }
  posed.picture = Bars{{row}, true};
  if (cut == shared) {
    posed.step(sentence("The number that is shared goes on top."),
               line(posed.question, "=", fraction(shared, divisor)));
    tidy_fraction(posed, fraction(shared, divisor));
  } else {
    if (wholes > 0)
      posed.step(sentence("Share out as many wholes as you can."), line(wholes * divisor, "÷", divisor, "=", wholes));
    posed.step(sentence("Share out what is left, as a fraction."), line(rest.top, "÷", divisor, "=", rest));
    if (wholes > 0)
      posed.step(sentence("Put the parts together."),
                 line(wholes, "+", rest, "=", mixed_number(wholes, rest.top, divisor)));
    tidy_fraction(posed, mixed_number(wholes, rest.top, divisor));
  }
  if (const Number same = as_decimal(posed.value); same.is_decimal() && same.places() <= 3)
    posed.step(sentence("You may write it as a decimal, if you like."), line(posed.answer, "=", same));
  posed.misleads(upside_down, Rational(divisor, shared));
  posed.misleads(remainder_as_decimal, Rational(rest.top, rest.top < 10 ? 10 : 100) + wholes);
  posed.misleads(remainder_dropped, wholes);
  return true;
}

}  // namespace

extern const Skill skill{.id = "frac-as-div",
                         .name = translatable("Dividing that makes a fraction"),
                         .place = 550,
                         .grades = "555",
                         .years = "556",
                         .standard = "5.NF.3",
                         .needs = "mixed column-div fdp",
                         .example = "7 ÷ 4",
                         .keys = "/ .",
                         .draw = draw,
                         .pose = pose};

}  // namespace tallystick::frac_as_div_skill
