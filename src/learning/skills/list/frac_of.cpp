#include <utility>

#include "learning/skills/parts.h"

namespace tallystick::frac_of_skill {
namespace {

using Kind = Expression::Kind;

constexpr Misconception one_part{translatable("That is one part. How many parts does the top number ask for?"),
                                 translatable("Finds one part, and stops")};
constexpr Misconception upside_down{translatable("Which number says how many parts to share it into?"),
                                    translatable("Divides by the top and multiplies by the bottom")};
constexpr Misconception the_rest{translatable("Is that the part that is asked for, or what is left?"),
                                 translatable("Gives the part that is left")};

std::string draw(Random& random, int stage) {
  const int bottom = stage == 1 ? one_of(random, {2, 3, 3, 4, 4, 5, 10}) : usual_bottom(random);
  const Number part = stage == 1 ? fraction(1, bottom) : proper_fraction(random, bottom);
  const int each = stage == 3 ? one_of(random, {15, 20, 25, 30, 40, 50, 60, 90, 200}) : random.between(2, 10);
  return stage > 1 && part.top == 1 ? "" : line(part, "of", each * bottom);
}

bool pose(Posed& posed) {
  const auto sum = two_numbers(posed.question, Kind::of);
  if (!sum || !sum->left.is_fraction() || sum->right.has_bar() || sum->left.top == 0) return false;
  const auto [top, bottom] = std::pair(sum->left.top, sum->left.bottom);
  const Rational amount = sum->right.value();
  if (sum->right.is_decimal()) posed.answer = as_decimal(posed.value);
  const Number part = sum->right.is_decimal() ? as_decimal(amount / bottom) : as_mixed(amount / bottom);
  posed.lesson =
      sentence("The bottom number shares the amount into equal parts. The top number says how many to take.");
  posed.picture = shared_out(amount, bottom, top);
  posed.step(sentence("Find one part."), line(sum->right, "÷", bottom, "=", part));
  if (top > 1) posed.step(sentence("Take {0} of those parts.", top), line(part, "×", top, "=", posed.answer));
  posed.misleads(one_part, part);
  posed.misleads(upside_down, amount / top * bottom);
  posed.misleads(the_rest, amount - posed.value);
  return true;
}

}  // namespace

extern const Skill skill{.id = "frac-of",
                         .name = translatable("A fraction of an amount"),
                         .place = 260,
                         .grades = "345",
                         .years = "235",
                         .standard = "4.NF.4",
                         .needs = "frac-name divide-facts",
                         .example = "3/4 of 20",
                         .draw = draw,
                         .pose = pose};

}  // namespace tallystick::frac_of_skill
