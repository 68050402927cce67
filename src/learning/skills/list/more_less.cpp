#include <utility>

#include "learning/skills/parts.h"

namespace tallystick::more_less_skill {
namespace {

using Kind = Expression::Kind;

constexpr Misconception wrong_column{translatable("Did you change the right column? Look at how many zeros there are."),
                                     translatable("Changes the wrong column")};
constexpr Misconception no_exchange{translatable("The next column changes too. Did you count past 9, or back past 0?"),
                                    translatable("Changes one digit where the next must change too")};

std::string draw(Random& random, int stage) {
  const int unit = stage == 1 ? 10 : static_cast<int>(power_of_ten(random.between(1, stage)).top());
  const bool adds = random.one_in(2);
  int number =
      stage == 1 ? random.between(13, 89) : (stage == 2 ? random.between(101, 999) : random.between(1001, 9999));
  // A 9 to go past, or a 0 to go back from.
  if (stage > 1 && random.one_in(4) == (stage == 2)) number += ((adds ? 9 : 0) - (number / unit % 10)) * unit;
  return number > unit ? line(number, adds ? "+" : "−", unit) : "";
}

bool pose(Posed& posed) {
  const bool adds = posed.question.kind == Kind::add;
  auto sum = two_numbers(posed.question, adds ? Kind::add : Kind::subtract);
  if (sum && adds && tens_in(sum->right) == 0) std::swap(sum->left, sum->right);
  if (!sum || !sum->are_whole() || tens_in(sum->right) == 0 || sum->left.top == 0) return false;
  const std::int64_t number = sum->left.top;
  const std::int64_t unit = sum->right.top;
  const std::int64_t kept = number % unit;
  const std::int64_t sign = adds ? 1 : -1;
  posed.lesson =
      adds
          ? sentence("For {0} more, count on one in the marked column. The digits to its right stay the same.", unit)
          : sentence("For {0} less, count back one in the marked column. The digits to its right stay the same.", unit);
  posed.picture = PlaceChart{{sum->left, sum->right}, tens_in(sum->right)};
  if (kept > 0 && kept < number) {
    posed.step(sentence("Put aside the part that does not change."), line(number, "=", number - kept, "+", kept));
    posed.step(adds ? sentence("Count on {0}.", unit) : sentence("Count back {0}.", unit),
               line(number - kept, adds ? "+" : "−", unit, "=", posed.value - kept));
    posed.step(sentence("Put the parts together."), line(posed.value - kept, "+", kept, "=", posed.value));
  } else {
    posed.step(adds ? sentence("Count on {0}.", unit) : sentence("Count back {0}.", unit),
               line(posed.question, "=", posed.value));
  }
  if (number / unit % 10 == (adds ? 9 : 0)) posed.misleads(no_exchange, posed.value - (sign * 10 * unit));
  for (const std::int64_t other : {1, 10, 100, 1000, 10'000}) posed.misleads(wrong_column, number + (sign * other));
  return true;
}

}  // namespace

extern const Skill skill{.id = "more-less",
                         .name = translatable("10, 100 or 1000 more or less"),
                         .place = 110,
                         .grades = "124",
                         .years = "234",
                         .standard = "1.NBT.5",
                         .needs = "tens-ones",
                         .example = "987 + 100",
                         .draw = draw,
                         .pose = pose};

}  // namespace tallystick::more_less_skill
