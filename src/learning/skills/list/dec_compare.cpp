#include <algorithm>

#include "learning/skills/comparing.h"

namespace tallystick::dec_compare_skill {
namespace {

constexpr Misconception longer_is_larger{translatable("More digits does not mean more. Compare the tenths first."),
                                         translatable("Takes a longer decimal for a larger one")};
constexpr Misconception shorter_is_larger{translatable("Fewer digits does not mean more. Compare the tenths first."),
                                          translatable("Takes a shorter decimal for a larger one")};

// Tenths beside hundredths, with wholes and zeros, and with thousandths. Their lengths nearly always differ, and the
// longer is the larger only half of the time.
std::string draw(Random& random, int stage) {
  const int whole = stage == 1 ? 0 : random.between(0, 6);
  const int tenths = random.between(1, 8);
  std::vector<Number> numbers{decimal((10 * whole) + tenths, 1)};
  for (int more = stage > 1 && random.one_in(3) ? 2 : 1; more > 0; --more) {
    const int places = stage == 3 ? random.between(2, 3) : 2;
    const int tenth = places == 2 ? 10 : 100;
    const int near =
        random.one_in(2) ? random.between(stage == 1 ? tenths - 1 : 0, tenths - 1) : random.between(tenths, tenths + 1);
    const int rest = random.one_in(8) ? 0 : random.between(1, tenth - 1);
    numbers.push_back(decimal((((10 * whole) + near) * tenth) + rest, places));
  }
  return comparison_of(random, numbers);
}

bool pose(Posed& posed) {
  const std::vector<Number> numbers = pose_comparison(posed);
  if (numbers.empty() || !std::ranges::all_of(numbers, &Number::is_decimal)) return false;
  compare_by_columns(posed, numbers);
  misleads_by(posed, longer_is_larger, [](const Number& one) { return one.top % one.bottom; });
  misleads_by(posed, shorter_is_larger,
              [](const Number& one) { return Rational(one.top % one.bottom, one.bottom) - one.places(); });
  return true;
}

}  // namespace

extern const Skill skill{.id = "dec-compare",
                         .name = translatable("Compare decimals"),
                         .place = 360,
                         .grades = "445",
                         .years = "455",
                         .standard = "4.NF.7",
                         .needs = "dec-line",
                         .example = "0.5 > 0.45",
                         .last_stage_of_choices = 3,
                         .draw = draw,
                         .pose_givens = pose};

}  // namespace tallystick::dec_compare_skill
