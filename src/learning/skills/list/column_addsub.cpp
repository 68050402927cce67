#include <algorithm>

#include "core/drill.h"
#include "learning/digits.h"
#include "learning/skills/parts.h"

namespace tallystick::column_addsub_skill {
namespace {

// Two digits, three, taking away across a zero, and four or five. Every one carries or borrows.
std::string draw(Random& random, int stage) {
  const auto least = static_cast<int>(place_value(stage == 4 ? random.between(3, 4) : std::min(stage, 2)));
  int left = random.between(2 * least, (10 * least) - 1);
  if (stage == 3) left -= left % 100 / 10 * 10;
  const int right = unrounded(random, stage > 1 && random.one_in(4) ? least / 5 : least, 7 * least);
  const bool adds = stage != 3 && random.one_in(2);
  return adds || left - right > least / 2 ? line(left, adds ? "+" : "−", right) : "";
}

int stage_of(const Problem& problem) {
  if (!is_additive(problem.operation) || problem.form != Form::plain || std::min(problem.left, problem.right) <= 10 ||
      !is_regrouped(problem))
    return 0;
  const int digits = digit_count(std::max(problem.left, problem.right));
  if (digits != 3) return digits == 2 ? 1 : 4;
  const bool crosses_zero = problem.operation == Operation::subtract && digit_at(problem.left, 1) == 0 &&
                            problem.left % 10 < problem.right % 10;
  return crosses_zero ? 3 : 2;
}

}  // namespace

extern const Skill skill{.id = "column-addsub",
                         .name = translatable("Add and subtract in columns"),
                         .place = 230,
                         .grades = "2334",
                         .years = "3334",
                         .standard = "3.NBT.2",
                         .needs = "addsub-20 place-value",
                         .example = "503 − 127",
                         .draw = draw,
                         .stage_of = stage_of};

}  // namespace tallystick::column_addsub_skill
