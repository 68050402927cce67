#include <algorithm>

#include "learning/skills/fraction_sums.h"
#include "learning/skills/parts.h"

namespace tallystick::fdp_skill {
namespace {

using Kind = Expression::Kind;

constexpr Misconception bar_as_point{
    translatable("The bar of a fraction is not a point. How many tenths or hundredths is it?"),
    translatable("Reads a fraction like 3/4 as 3.4 or 0.3")};
constexpr Misconception percent_shift{translatable("Per cent means out of 100. How many hundredths is it?"),
                                      translatable("Misplaces the point in a percentage, as in 0.3 = 3%")};

// Hundredths and per cent, fractions to per cent, fractions to decimals, and back to fractions.
std::string draw(Random& random, int stage) {
  const int percent = one_of(
      random, {random.between(1, 9), 10 * random.between(1, 9), unrounded(random, 11, 99), unrounded(random, 11, 99)});
  const Number friendly = proper_fraction(random, one_of(random, {2, 4, 4, 5, 5, 10, 20, 25, stage == 3 ? 8 : 50}));
  if (stage == 1) return random.one_in(2) ? line(Rational(percent, 100), "= ?%") : line(percent) + "%";
  if (stage == 2) return line(friendly, "= ?%");
  if (stage == 3) return line(friendly);
  return random.one_in(2) ? line(friendly.value()) : line(friendly.value() * 100) + "%";
}

// Gives the fraction that it reaches.
Number to_hundredths(Posed& posed, const Number& given) {
  const Number same = as_decimal(given.value());
  const std::int64_t bottom = std::max<std::int64_t>(same.bottom, 100);
  const Number parts = fraction((given.value() * bottom).top(), bottom);
  if (given.is_decimal()) {
    posed.step(sentence("Read the decimal as a fraction."), line(given, "=", parts));
  } else if (given != parts) {
    posed.step(
        given.is_fraction() && bottom % given.bottom == 0
            ? sentence("To make the bottom {0}, multiply the top and the bottom by {1}.", bottom, bottom / given.bottom)
            : sentence("Write it with {0} on the bottom.", bottom),
        line(given, "=", parts));
  }
  return parts;
}

void add_misread_bars(Posed& posed, const Number& given, Rational scale) {
  if (!given.is_fraction()) return;
  const Rational bottom = after_point(given.bottom);
  const Rational both = bottom + given.top;
  for (const Rational misread :
       {both, both / 10, bottom, Rational(given.top, 10), Rational(given.top, 100), Rational(given.bottom, 100)})
    posed.misleads(bar_as_point, misread * scale);
}

bool pose(Posed& posed) {
  const Expression& question = posed.question;
  const bool asks_percent =
      question.kind == Kind::equals && question.parts[1].kind == Kind::percent && question.parts[1].has(Kind::gap);
  const Expression& shown = asks_percent ? question.parts[0] : question;
  const bool is_percent = shown.kind == Kind::percent && shown.parts[0].is_number() && !asks_percent;
  const Rational value = shown.answer();
  const Number same = as_decimal(value);
  if ((!is_percent && (!shown.is_number() || shown.number.is_whole())) || !same.is_decimal() || same.places() > 3)
    return false;
  // A teacher's 3/4 or 0.75 does not say what is wanted.
  if (posed.stage == 0 && !asks_percent && !is_percent) return false;
  posed.lesson =
      sentence("The square has 100 small squares. The same shading can be a fraction, a decimal or a percentage.");
  posed.picture = hundred_square(value * 100);
  if (asks_percent) {
    posed.step(sentence("Per cent means out of 100."),
               line(to_hundredths(posed, shown.number), "=", line(posed.answer) + "%"));
    add_misread_bars(posed, shown.number, 100);
  } else {
    const bool wants_fraction = posed.stage == 4;
    const std::int64_t bottom = std::max<std::int64_t>(same.bottom, 100);
    const Number parts = is_percent ? fraction((value * bottom).top(), bottom) : to_hundredths(posed, shown.number);
    if (is_percent) posed.step(sentence("Per cent means out of 100."), line(shown, "=", parts));
    posed.answer = wants_fraction ? as_mixed(value) : same;
    posed.wanted = wants_fraction ? Wanted::fraction : Wanted::decimal;
    posed.asks =
        wants_fraction ? sentence("Write {0} as a fraction", shown) : sentence("Write {0} as a decimal", shown);
    if (wants_fraction) tidy_fraction(posed, parts);
    if (!wants_fraction) posed.step(sentence("Write that as a decimal."), line(parts, "=", same));
    add_misread_bars(posed, shown.number, 1);
    if (wants_fraction) posed.misleads(bar_as_point, Rational(1, is_percent ? (value * 100).top() : same.top));
  }
  for (const int shift : {1, 2, -1, -2}) {
    if (asks_percent || is_percent) posed.misleads(percent_shift, posed.value * power_of_ten(shift));
  }
  add_misplaced_points(posed);
  return true;
}

}  // namespace

extern const Skill skill{.id = "fdp",
                         .name = translatable("Fractions, decimals and percentages"),
                         .place = 470,
                         .grades = "5556",
                         .years = "5556",
                         .standard = "4.NF.6",
                         .needs = "dec-place frac-equiv",
                         .example = "3/5 = ?%",
                         .keys = "/.",
                         .draw = draw,
                         .pose = pose};

}  // namespace tallystick::fdp_skill
