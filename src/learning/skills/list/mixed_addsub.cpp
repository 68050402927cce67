#include <algorithm>
#include <numeric>
#include <utility>

#include "learning/skills/fraction_sums.h"
#include "learning/skills/parts.h"

namespace tallystick::mixed_addsub_skill {
namespace {

// Like parts, like parts that make or break a whole, related parts, and any.
std::string draw(Random& random, int stage) {
  const int first = stage <= 2 ? random.between(3, 10) : random.between(2, 6);
  const int second = stage <= 2 ? first : (stage == 3 ? first * random.between(2, 3) : random.between(2, 6));
  const int common = std::lcm(first, second);
  if (common > 20 || (stage == 4 && common == std::max(first, second))) return "";
  Number left = proper_fraction(random, first);
  Number right = proper_fraction(random, second);
  if (random.one_in(2)) std::swap(left, right);
  const bool adds = random.one_in(2);
  const bool regroups = adds ? !(left.value() + right.value() < 1) : left.value() < right.value();
  if ((stage <= 2 && regroups != (stage == 2)) || (!adds && left == right)) return "";
  const int wholes = random.between(1, common > 12 ? 2 : 3);
  const Number from =
      stage == 2 && !adds && random.one_in(4) ? whole_number(wholes + 1) : mixed_number(wholes, left.top, left.bottom);
  return line(from, adds ? "+" : "−", mixed_number(random.between(0, adds ? 2 : wholes - 1), right.top, right.bottom));
}

bool pose(Posed& posed) {
  const std::optional<FractionSum> sum = FractionSum::of(posed.question);
  if (!sum || !sum->has_wholes) return false;
  posed.lesson =
      sentence("Keep wholes with wholes and parts with parts. One whole can be traded for {0} parts.", sum->bottom);
  sum->work(posed);
  return true;
}

}  // namespace

extern const Skill skill{.id = "mixed-addsub",
                         .name = translatable("Add and subtract mixed numbers"),
                         .place = 520,
                         .grades = "4455",
                         .years = "5566",
                         .standard = "5.NF.1",
                         .needs = "mixed frac-addsub",
                         .example = "2 1/2 − 2/3",
                         .keys = "/ ",
                         .draw = draw,
                         .pose = pose};

}  // namespace tallystick::mixed_addsub_skill
