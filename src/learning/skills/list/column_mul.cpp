#include <algorithm>

#include "learning/skills/parts.h"

namespace tallystick::column_mul_skill {
namespace {

// Two digits by one, more by one, two by two, and more by two.
std::string draw(Random& random, int stage) {
  const int left = stage % 2 == 1 ? unrounded(random, 21, 98) : unrounded(random, 102, random.one_in(3) ? 4999 : 999);
  return line(left, "×", stage <= 2 ? random.between(3, 9) : unrounded(random, 13, 69));
}

int stage_of(const Problem& problem) {
  const auto [less, more] = std::minmax(problem.left, problem.right);
  if (problem.operation != Operation::multiply || problem.form != Form::plain || less < 2 || less % 10 == 0 ||
      more <= 20)
    return 0;
  return (less < 10 ? 1 : 3) + (more < 100 ? 0 : 1);
}

}  // namespace

extern const Skill skill{.id = "column-mul",
                         .name = translatable("Multiply in columns"),
                         .place = 300,
                         .grades = "4445",
                         .years = "3456",
                         .standard = "4.NBT.5",
                         .needs = "mental-muldiv column-addsub",
                         .example = "418 × 46",
                         .draw = draw,
                         .stage_of = stage_of};

}  // namespace tallystick::column_mul_skill
