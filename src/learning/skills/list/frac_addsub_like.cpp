#include "learning/skills/fraction_sums.h"
#include "learning/skills/parts.h"

namespace tallystick::frac_addsub_like_skill {
namespace {

// Adding within 1, subtracting, making and breaking a whole, and going past 1.
std::string draw(Random& random, int stage) {
  const int bottom = random.between(3, 12);
  const int left = random.between(1, bottom - 1);
  const int right = random.between(1, bottom - 1);
  const auto sum = [&](const char* sign) { return line(fraction(left, bottom), sign, fraction(right, bottom)); };
  if (stage == 3)
    return left + right == bottom ? sum("+") : (random.one_in(2) ? line(1, "−", fraction(left, bottom)) : "");
  if (stage == 2 || (stage == 4 && random.one_in(6))) return left > right ? sum("−") : "";
  return (stage == 1 ? left + right < bottom : left + right > bottom) ? sum("+") : "";
}

bool pose(Posed& posed) {
  const std::optional<FractionSum> sum = FractionSum::of(posed.question);
  if (!sum || !sum->has_like_bottoms || sum->has_wholes) return false;
  posed.lesson =
      sentence("The bottom number says how big the parts are, so it stays the same. Only the number of parts changes.");
  sum->work(posed);
  return true;
}

}  // namespace

extern const Skill skill{.id = "frac-addsub-like",
                         .name = translatable("Add and subtract parts of one size"),
                         .place = 280,
                         .grades = "4444",
                         .years = "3344",
                         .standard = "4.NF.3",
                         .needs = "frac-line addsub-20",
                         .example = "4/7 + 5/7",
                         .keys = "/ ",
                         .draw = draw,
                         .pose = pose};

}  // namespace tallystick::frac_addsub_like_skill
