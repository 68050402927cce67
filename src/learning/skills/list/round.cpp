#include "learning/skills/rounding.h"

namespace tallystick::round_skill {
namespace {

constexpr Misconception not_rounded{translatable("Did you work it out exactly? Round each number first."),
                                    translatable("Works exactly where an estimate is asked for")};

// To ten, to ten or a hundred, larger numbers, and estimating a sum. A second number follows the power.
std::string draw(Random& random, int stage) {
  if (stage == 4 && !random.one_in(3)) {
    const int power = random.between(2, 3);
    const int unit = power == 2 ? 100 : 1000;
    const int first = unrounded(random, 5 * unit, 9 * unit);
    return givens(first, power, unrounded(random, unit, 4 * unit) * (random.one_in(2) ? 1 : -1));
  }
  const int digits = stage + 1 + (stage > 2 ? random.between(0, 1) : 0);
  const int power = stage == 4 ? digits - random.between(1, 2) : random.between(1, stage);
  const auto unit = static_cast<int>(power_of_ten(power).top());
  int number = unrounded(random, static_cast<int>(power_of_ten(digits - 1).top()),
                         static_cast<int>(power_of_ten(digits).top()) - 1);
  if (random.one_in(8)) number += (unit / 2) - (number % unit);
  return givens(number, power);
}

Sentence round_words(std::int64_t number, Rational unit) {
  if (unit == 10) return sentence("Round {0} to the nearest ten.", number);
  if (unit == 100) return sentence("Round {0} to the nearest hundred.", number);
  if (unit == 1000) return sentence("Round {0} to the nearest thousand.", number);
  return unit == 10'000 ? sentence("Round {0} to the nearest ten thousand.", number)
                        : sentence("Round {0} to the nearest hundred thousand.", number);
}

bool pose(Posed& posed) {
  if (!posed.given(0).is_whole() || posed.whole(1) < 1 || !pose_rounding(posed)) return false;
  const Rational unit = power_of_ten(static_cast<int>(posed.whole(1)));
  const std::int64_t first = posed.whole(0);
  const std::int64_t change = posed.whole(2);
  posed.asks = round_words(first, unit);
  if (change == 0) return true;
  if (unit != 100 && unit != 1000) return false;
  const char* sign = change > 0 ? "+" : "−";
  const std::int64_t second = change > 0 ? change : -change;
  posed.asks = unit == 100 ? sentence("Round each number to the nearest hundred, to estimate the answer.")
                           : sentence("Round each number to the nearest thousand, to estimate the answer.");
  posed.shown = line(first, sign, second, "≈", blank_symbol);
  posed.steps.clear();
  for (const std::int64_t number : {first, second})
    posed.step(round_words(number, unit), line(number, "≈", rounded(number, unit)));
  posed.set_answer(rounded(first, unit) + (rounded(second, unit) * (change / second)));
  posed.step(sentence("Work with the round numbers."),
             line(rounded(first, unit), sign, rounded(second, unit), "=", posed.value));
  posed.wrong_answers = {{not_rounded, whole_number(first + change)}};
  return true;
}

}  // namespace

extern const Skill skill{.id = "round",
                         .name = translatable("Round whole numbers"),
                         .place = 290,
                         .grades = "3344",
                         .years = "4445",
                         .standard = "3.NBT.1",
                         .needs = "line place-value",
                         .example = "3462 ≈ 3500",
                         .draw = draw,
                         .pose_givens = pose};

}  // namespace tallystick::round_skill
