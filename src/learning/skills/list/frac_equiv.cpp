#include <algorithm>
#include <numeric>

#include "learning/skills/parts.h"

namespace tallystick::frac_equiv_skill {
namespace {

using Kind = Expression::Kind;
using Tone = Bars::Tone;

constexpr Misconception added{
    translatable("Did you add the same to the top and the bottom? They must be multiplied or divided by the same."),
    translatable("Adds the same number to top and bottom")};
constexpr Misconception unchanged{translatable("One number of the fraction changed. What must happen to the other?"),
                                  translatable("Changes only one number of the fraction")};
constexpr Misconception factor_alone{
    translatable("That is what to multiply or divide by. Now use it on the other number."),
    translatable("Gives the scale factor")};

// A missing top, either number missing, smaller numbers, and by way of the simplest form.
std::string draw(Random& random, int stage) {
  const Number simplest = proper_fraction(random, stage == 1 ? random.between(2, 5) : usual_bottom(random));
  const int more = random.between(2, stage == 1 ? 4 : 6);
  const int from = stage <= 2 ? 1 : more;
  const int to = stage <= 2 ? more : (stage == 3 ? 1 : random.between(2, 5));
  if (simplest.bottom * std::max(from, to) > 40 || (stage == 4 && std::gcd(from, to) > 1)) return "";
  const bool top_is_missing = stage == 1 || random.one_in(2);
  return line(fraction(simplest.top * from, simplest.bottom * from), "=",
              top_is_missing ? "?/" + line(simplest.bottom * to) : line(simplest.top * to) + "/?");
}

bool pose(Posed& posed) {
  if (posed.question.kind != Kind::equals || !posed.value.is_whole() || posed.value == 0) return false;
  const std::size_t open = posed.question.parts[0].kind == Kind::bar ? 0 : 1;
  const Expression& gap = posed.question.parts[open];
  const Number given = posed.question.parts[1 - open].number;
  if (gap.kind != Kind::bar || !given.is_fraction()) return false;
  const bool top_is_missing = gap.parts[0].kind == Kind::gap;
  const std::int64_t known = gap.parts[top_is_missing ? 1 : 0].number.top;
  const Number goal = top_is_missing ? fraction(posed.value.top(), known) : fraction(known, posed.value.top());
  const Rational scale(goal.bottom, given.bottom);
  posed.lesson = scale.is_whole()
                     ? sentence(
                           "Cut every part in the same way, and the amount stays the same. So multiply the top and the "
                           "bottom by one number.")
                     : (scale.top() == 1 ? sentence("Join the parts in equal groups, and the amount stays the same. So "
                                                    "divide the top and the bottom by one number.")
                                         : sentence("The two bars show the same amount. Divide the top and the bottom "
                                                    "by one number, and then multiply both by another."));
  posed.picture = Bars{{fraction_bar(given, given.bottom), fraction_bar(goal, goal.bottom, Tone::second)}, true};
  // Its caption would be the answer.
  std::get<Bars>(*posed.picture).rows[1].caption = gap.text();
  const Number between = fraction(given.top / scale.bottom(), given.bottom / scale.bottom());
  if (scale.bottom() > 1)
    posed.step(sentence("Divide the top and the bottom by {0}.", scale.bottom()), line(given, "=", between));
  if (scale.top() > 1 || scale == 1)
    posed.step(sentence("Multiply the top and the bottom by {0}.", scale.top()), line(between, "=", goal));
  const std::int64_t partner = top_is_missing ? given.top : given.bottom;
  posed.misleads(added, partner + known - (top_is_missing ? given.bottom : given.top));
  posed.misleads(unchanged, partner);
  posed.misleads(factor_alone, std::max(scale.top(), scale.bottom()));
  return true;
}

}  // namespace

extern const Skill skill{.id = "frac-equiv",
                         .name = translatable("Equivalent fractions"),
                         .place = 330,
                         .grades = "3445",
                         .years = "3456",
                         .standard = "4.NF.1",
                         .needs = "frac-line times-facts",
                         .example = "2/3 = ?/12",
                         .draw = draw,
                         .pose = pose};

}  // namespace tallystick::frac_equiv_skill
