#include <algorithm>
#include <numeric>

#include "learning/skills/comparing.h"

namespace tallystick::frac_compare_skill {
namespace {

constexpr Misconception by_gap{
    translatable("Did you look at how many parts are missing? The parts are not the same size."),
    translatable("Compares the gap between top and bottom")};
constexpr Misconception bigger_bottom{translatable("More parts means smaller parts. Which parts are bigger?"),
                                      translatable("Takes a larger denominator for a larger fraction")};

// One bottom goes into the other, any two, and three.
std::string draw(Random& random, int stage) {
  const int first = stage == 1 ? random.between(2, 6) : usual_bottom(random);
  std::vector bottoms{first, stage == 1 ? first * random.between(2, first > 4 ? 2 : 3) : usual_bottom(random)};
  if (stage == 3) bottoms.push_back(usual_bottom(random));
  std::vector<Number> numbers;
  for (const int bottom : bottoms) numbers.push_back(fraction(random.between(1, bottom - 1), bottom));
  const Rational apart = numbers[0].value() - numbers[1].value();
  const bool is_close = apart < Rational(1, 4) && Rational(-1, 4) < apart && (apart != 0 || random.one_in(2));
  return is_close && first != bottoms[1] && numbers[0].top != numbers[1].top ? comparison_of(random, numbers) : "";
}

bool pose(Posed& posed) {
  const std::vector<Number> numbers = pose_comparison(posed);
  if (numbers.empty() || !std::ranges::all_of(numbers, &Number::is_fraction)) return false;
  std::int64_t common = 1;
  for (const Number& number : numbers) common = std::lcm(common, number.bottom);
  if (common > 30) return false;
  posed.lesson =
      sentence("Parts of different sizes are hard to compare. Cut each bar into {0} parts, and count.", common);
  Bars bars = fraction_wall(numbers);
  std::vector<Number> alike;
  for (const Number& number : numbers) {
    Bars::Row& row = bars.rows[alike.size()];
    row = fraction_bar(number, common, row.runs[0].tone);
    alike.push_back(fraction(number.top * common / number.bottom, common));
    if (number.bottom != common)
      posed.step(
          sentence("To make the bottom {0}, multiply the top and the bottom by {1}.", common, common / number.bottom),
          line(number, "=", alike.back()));
  }
  posed.picture = bars;
  put_in_order(posed, sentence("The bottoms are the same, so compare the tops."), alike);
  misleads_by(posed, bigger_bottom, [](const Number& one) { return one.bottom; });
  misleads_by(posed, by_gap, [](const Number& one) { return one.top - one.bottom; });
  return true;
}

}  // namespace

extern const Skill skill{.id = "frac-compare",
                         .name = translatable("Compare any fractions"),
                         .place = 440,
                         .grades = "445",
                         .years = "566",
                         .standard = "4.NF.2",
                         .needs = "frac-equiv frac-compare-like",
                         .example = "3/5 < 2/3",
                         .last_stage_of_choices = 3,
                         .draw = draw,
                         .pose_givens = pose};

}  // namespace tallystick::frac_compare_skill
