#include "learning/skills/parts.h"

namespace tallystick::frac_simplify_skill {
namespace {

using Tone = Bars::Tone;

constexpr Misconception one_divided{translatable("Did you divide the top and the bottom by the same number?"),
                                    translatable("Does not divide top and bottom by the same number")};
constexpr Misconception subtracted{
    translatable("Did you take the same from the top and the bottom? That changes the amount. Divide them."),
    translatable("Takes the same number from top and bottom")};

std::string draw(Random& random, int stage) {
  const Number simplest = proper_fraction(random, stage == 1 ? random.between(2, 6) : usual_bottom(random));
  const int common = stage == 1 ? one_of(random, {2, 2, 5, 10})
                                : (stage == 2 ? random.between(3, 5) : one_of(random, {4, 6, 7, 8, 9, 12}));
  return simplest.bottom * common > 72 ? "" : line(fraction(simplest.top * common, simplest.bottom * common));
}

bool pose(Posed& posed) {
  const Number given = posed.question.number;
  if (!given.is_fraction() || given.top == 0 || given.top >= given.bottom || given == posed.answer) return false;
  const Number simplest = posed.answer;
  const std::int64_t common = given.top / simplest.top;
  posed.wanted = Wanted::lowest_terms;
  posed.asks = sentence("Write {0} in its simplest form", given);
  posed.lesson =
      sentence("Join the small parts into the biggest equal groups that you can. The amount stays the same.");
  Bars::Row grouped = fraction_bar(given, given.bottom);
  grouped.group = common;
  posed.picture = Bars{{grouped, {"", fraction_bar(simplest, simplest.bottom, Tone::second).runs}}, true};
  posed.step(sentence("The biggest number that goes into {0} and {1} is {2}.", given.top, given.bottom, common), "");
  posed.step(sentence("Divide the top and the bottom by {0}.", common), line(given, "=", simplest));
  for (std::int64_t factor = 2; factor <= common; ++factor) {
    if (common % factor != 0) continue;
    posed.misleads(one_divided, posed.value / factor);
    posed.misleads(one_divided, posed.value * factor);
  }
  for (const std::int64_t taken : {common, given.top - 1})
    posed.misleads(subtracted, Rational(given.top - taken, given.bottom - taken));
  return true;
}

}  // namespace

extern const Skill skill{.id = "frac-simplify",
                         .name = translatable("Simplest form"),
                         .place = 490,
                         .grades = "455",
                         .years = "666",
                         .standard = "4.NF.1",
                         .needs = "frac-equiv factors",
                         .example = "12/18",
                         .keys = "/",
                         .draw = draw,
                         .pose = pose};

}  // namespace tallystick::frac_simplify_skill
