#include "learning/skills/number_lines.h"

namespace tallystick::dec_line_skill {
namespace {

constexpr Misconception gap_as_tenth{
    translatable("Is each gap a tenth? Count how many gaps there are between the numbers."),
    translatable("Takes every gap on a line as 0.1")};

// Tenths, hundredths, other gaps, and an empty line.
std::string draw(Random& random, int stage) {
  if (stage == 4) {
    const Number at = random.one_in(4) ? decimal(random.between(1, 9), 1) : decimal(unrounded(random, 7, 93), 2);
    return line_question(OnLine::estimate, at, 0, 1, 10);
  }
  const int parts = stage == 3 ? one_of(random, {4, 5, 5, 20}) : 10;
  const Rational length(1, stage == 2 ? 10 : 1);
  const Rational from = length * random.between(0, stage == 2 ? 25 : 4);
  const Rational at = from + (length * random.between(1, parts - 1) / parts);
  return line_question(read_or_place(random), as_decimal(at), from, from + length, parts);
}

bool pose(Posed& posed) {
  const std::optional<Scale> scale = pose_on_line(posed);
  if (!scale) return false;
  const Rational mistaken =
      posed.figure ? parts_along(posed, *scale) / 10 : (posed.value - scale->from) * 10 * scale->gap();
  posed.wrong_answers.insert(posed.wrong_answers.begin(), {gap_as_tenth, as_decimal(scale->from + mistaken)});
  return true;
}

}  // namespace

extern const Skill skill{.id = "dec-line",
                         .name = translatable("Decimals on a line"),
                         .place = 350,
                         .grades = "4445",
                         .years = "4455",
                         .standard = "4.NF.6",
                         .needs = "dec-place frac-line",
                         .example = "0 … 0.35 … 1",
                         .keys = ".",
                         .draw = draw,
                         .pose_givens = pose};

}  // namespace tallystick::dec_line_skill
