#include "learning/skills/number_lines.h"

namespace tallystick::line_skill {
namespace {

constexpr Misconception gap_as_one{translatable("Is each gap worth one? Look at the numbers on the line."),
                                   translatable("Takes every gap on a line as 1")};

// Ones to 20, other gaps to 100, an empty line to 100, and lines to 1000.
std::string draw(Random& random, int stage) {
  if (stage == 3 || (stage == 4 && random.one_in(2))) {
    const int end = stage == 3 ? 100 : 1000;
    return line_question(OnLine::estimate, whole_number(end / 100 * random.between(8, 92)), 0, end, 10);
  }
  const int gap =
      stage == 1 ? 1 : (stage == 2 ? one_of(random, {1, 2, 5, 10, 10}) : one_of(random, {10, 20, 25, 50, 100}));
  const int parts = gap == 25 ? 4 : (stage == 1 && random.one_in(2) ? 20 : 10);
  const int from = stage == 1 ? 0 : gap * parts * random.between(0, ((stage == 2 ? 100 : 1000) / (gap * parts)) - 1);
  const int at = from + (gap * random.between(1, parts - 1));
  return line_question(read_or_place(random), whole_number(at), from, from + (gap * parts), parts);
}

bool pose(Posed& posed) {
  const std::optional<Scale> scale = pose_on_line(posed);
  if (scale && posed.figure) posed.misleads(gap_as_one, scale->from + parts_along(posed, *scale));
  return scale.has_value();
}

}  // namespace

extern const Skill skill{.id = "line",
                         .name = translatable("Whole numbers on a line"),
                         .place = 90,
                         .grades = "1223",
                         .years = "1234",
                         .standard = "2.MD.6",
                         .needs = "compare",
                         .example = "0 … 37 … 100",
                         .draw = draw,
                         .pose_givens = pose};

}  // namespace tallystick::line_skill
