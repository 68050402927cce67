#include <algorithm>

#include "learning/digits.h"
#include "learning/skills/comparing.h"

namespace tallystick::compare_skill {
namespace {

constexpr Misconception by_ones{translatable("Did you look at the ones first? Start with the digits on the left."),
                                translatable("Compares numbers by their last digits")};
constexpr Misconception by_first_digit{
    translatable("Do they have the same number of digits? Put them in columns first."),
    translatable("Compares first digits, whatever the numbers' lengths")};
constexpr Misconception turned_round{translatable("Check which way round it goes. Which number is bigger?"),
                                     translatable("Mixes up greater and less")};

// To 20, two digits, three, and up to six. The numbers are alike, so that a glance does not do.
std::string draw(Random& random, int stage) {
  std::vector<Number> numbers(stage == 1 || random.one_in(3) ? 3 : 2);
  const int length = stage == 4 ? random.between(4, 6) : stage;
  std::vector<int> digits(static_cast<std::size_t>(length));
  for (int& digit : digits) digit = random.between(&digit == digits.data() ? 1 : 0, 9);
  const int kept = random.between(0, std::max(length - 2, 0));
  for (Number& number : numbers) {
    std::vector rest(digits.begin() + kept, digits.end());
    random.shuffle(rest);
    std::ranges::copy(rest, digits.begin() + kept);
    if (random.one_in(2)) digits.back() = random.between(0, 9);
    for (const int digit : digits) number.top = (10 * number.top) + digit;
    if (stage == 1) number.top = random.between(1, 15);
    if (stage > 2 && random.one_in(6)) number.top /= 10;
  }
  return numbers[0] == numbers[1] && !random.one_in(4) ? "" : comparison_of(random, numbers);
}

bool pose(Posed& posed) {
  const std::vector<Number> numbers = pose_comparison(posed);
  if (numbers.empty() || !std::ranges::all_of(numbers, &Number::is_whole)) return false;
  if (std::ranges::max(numbers, {}, &Number::top).top <= 15 && numbers.size() == 3) {
    posed.lesson = sentence("A bigger number makes a longer bar. It comes later when you count.");
    Bars bars;
    for (const Number& number : numbers) bars.rows.push_back({number.text(), {{number.top, 1, Bars::Tone::first}}});
    posed.picture = bars;
    put_in_order(posed, sentence("Put them in the order that you count them."), numbers);
  } else {
    compare_by_columns(posed, numbers);
  }
  misleads_by(posed, by_first_digit,
              [](const Number& one) { return Rational(one.top, place_value(digit_count(one.top))); });
  misleads_by(posed, by_ones, [](const Number& one) { return one.top % 10; });
  misleads_by(posed, turned_round, [](const Number& one) { return -one.top; });
  return true;
}

}  // namespace

extern const Skill skill{.id = "compare",
                         .name = translatable("Compare whole numbers"),
                         .place = 80,
                         .grades = "0124",
                         .years = "1235",
                         .standard = "1.NBT.3",
                         .needs = "tens-ones",
                         .example = "71 > 68",
                         .last_stage_of_choices = 4,
                         .draw = draw,
                         .pose_givens = pose};

}  // namespace tallystick::compare_skill
