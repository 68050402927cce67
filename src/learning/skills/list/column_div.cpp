#include "learning/skills/parts.h"

namespace tallystick::column_div_skill {
namespace {

// Two digits, three or four, with a remainder, and by two digits.
std::string draw(Random& random, int stage) {
  const int divisor = stage == 4 ? unrounded(random, 13, 47) : random.between(2, 9);
  const int quotient =
      stage == 1 ? random.between(13, 49) : random.between(21, stage == 4 ? 79 : one_of(random, {199, 899}));
  if (stage == 3) return line((quotient * divisor) + random.between(1, divisor - 1), "÷", line(divisor) + "r");
  return line(quotient * divisor, "÷", divisor);
}

int stage_of(const Problem& problem) {
  if (problem.operation != Operation::divide || problem.has_blank() || problem.right < 2 || problem.right % 10 == 0 ||
      problem.result() <= 12)
    return 0;
  if (problem.right > 10) return 4;
  return problem.remainder() > 0 ? 3 : (problem.left < 100 ? 1 : 2);
}

}  // namespace

extern const Skill skill{.id = "column-div",
                         .name = translatable("Divide in columns"),
                         .place = 310,
                         .grades = "4445",
                         .years = "4556",
                         .standard = "4.NBT.6",
                         .needs = "column-mul",
                         .example = "5745 ÷ 5",
                         .draw = draw,
                         .stage_of = stage_of};

}  // namespace tallystick::column_div_skill
