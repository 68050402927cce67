#include <algorithm>
#include <numeric>
#include <utility>

#include "learning/skills/fraction_sums.h"
#include "learning/skills/parts.h"

namespace tallystick::frac_addsub_skill {
namespace {

// One bottom goes into the other, any two small ones, larger ones, and three fractions.
std::string draw(Random& random, int stage) {
  const int first = stage == 2 ? random.between(2, 6) : usual_bottom(random);
  const int second =
      stage == 1 ? first * random.between(2, 4) : (stage == 2 ? random.between(2, 7) : usual_bottom(random));
  const int common = std::lcm(first, second);
  const bool are_related = common == std::max(first, second);
  if (first == second || common > (stage == 1 || stage == 4 ? 20 : 40) || (are_related && (stage == 2 || stage == 3)))
    return "";
  Number left = proper_fraction(random, first);
  Number right = proper_fraction(random, second);
  const bool adds = random.one_in(2);
  if (adds ? random.one_in(2) : left.value() < right.value()) std::swap(left, right);
  if (stage < 4) return line(left, adds ? "+" : "−", right);
  const int third = usual_bottom(random);
  const Number last = proper_fraction(random, third);
  const bool suits =
      common % third == 0 && last != left && last != right && left.value() + right.value() != last.value();
  return suits ? line(left, "+", right, adds ? "+" : "−", last) : "";
}

bool pose(Posed& posed) {
  const std::optional<FractionSum> sum = FractionSum::of(posed.question);
  if (!sum || sum->has_like_bottoms || sum->has_wholes) return false;
  posed.lesson =
      sentence("Only parts of one size can be counted together. So cut each bar again, into {0} parts.", sum->bottom);
  sum->work(posed);
  return true;
}

}  // namespace

extern const Skill skill{.id = "frac-addsub",
                         .name = translatable("Add and subtract unlike fractions"),
                         .place = 510,
                         .grades = "5555",
                         .years = "5666",
                         .standard = "5.NF.1",
                         .needs = "frac-addsub-like frac-equiv factors",
                         .example = "2/3 + 4/5",
                         .keys = "/ ",
                         .draw = draw,
                         .pose = pose};

}  // namespace tallystick::frac_addsub_skill
