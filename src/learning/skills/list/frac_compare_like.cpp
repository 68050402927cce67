#include <algorithm>

#include "learning/skills/comparing.h"

namespace tallystick::frac_compare_like_skill {
namespace {

constexpr Misconception bigger_bottom{translatable("More parts means smaller parts. Which parts are bigger?"),
                                      translatable("Takes a larger denominator for a larger fraction")};
constexpr Misconception fewer_parts{translatable("The parts are the same size. Which has more of them?"),
                                    translatable("Takes a smaller numerator for a larger fraction")};

// One bottom, single parts, and either the tops or the bottoms alike.
std::string draw(Random& random, int stage) {
  const bool has_one_bottom = stage == 1 || (stage == 3 && random.one_in(3));
  const int shared = has_one_bottom ? one_of(random, {4, 5, 6, 8, 10}) : (stage == 2 ? 1 : random.between(2, 4));
  std::vector<Number> numbers(random.one_in(3) ? 3 : 2);
  for (Number& number : numbers)
    number = has_one_bottom ? fraction(random.between(1, shared - 1), shared)
                            : fraction(shared, random.between(shared + 1, 10));
  return numbers[0] == numbers[1] ? "" : comparison_of(random, numbers);
}

bool pose(Posed& posed) {
  const std::vector<Number> numbers = pose_comparison(posed);
  if (numbers.empty() || !std::ranges::all_of(numbers, &Number::is_fraction)) return false;
  posed.picture = fraction_wall(numbers);
  if (numbers[0].bottom == numbers[1].bottom) {
    posed.lesson = sentence("The parts are the same size, so more of them is more.");
    put_in_order(posed, sentence("The bottoms are the same, so compare the tops."), numbers);
    misleads_by(posed, fewer_parts, [](const Number& one) { return -one.top; });
  } else {
    posed.lesson = sentence("The more parts a whole is cut into, the smaller each part is.");
    put_in_order(posed, sentence("The tops are the same. A bigger bottom makes smaller parts."), numbers);
    misleads_by(posed, bigger_bottom, [](const Number& one) { return one.bottom; });
  }
  return true;
}

}  // namespace

extern const Skill skill{.id = "frac-compare-like",
                         .name = translatable("Compare simple fractions"),
                         .place = 270,
                         .grades = "333",
                         .years = "333",
                         .standard = "3.NF.3",
                         .needs = "frac-line compare",
                         .example = "1/3 > 1/5",
                         .last_stage_of_choices = 3,
                         .draw = draw,
                         .pose_givens = pose};

}  // namespace tallystick::frac_compare_like_skill
