#include "learning/skills/number_lines.h"

namespace tallystick::frac_line_skill {
namespace {

constexpr Misconception line_as_whole{translatable("Where is 1 on this line? One whole ends there."),
                                      translatable("Assumes that the line runs from 0 to 1")};
constexpr Misconception marks_as_parts{translatable("Did you count the little marks? Count the gaps between them."),
                                       translatable("Counts the marks on a line, not the gaps")};

// From 0 to 1, under 1 on a longer line, past 1, and an empty line.
std::string draw(Random& random, int stage) {
  const int bottom = one_of(random, {2, 3, 4, 4, 5, 6, 8, stage == 1 ? 10 : 3});
  const int wholes = stage == 1 ? 1 : (stage == 4 ? random.between(1, 2) : random.between(2, bottom > 5 ? 2 : 3));
  const int top = stage == 3 ? random.between(bottom + 1, (wholes * bottom) - 1)
                             : random.between(1, ((stage == 4 ? wholes : 1) * bottom) - 1);
  if (top % bottom == 0) return "";
  return line_question(stage == 4 ? OnLine::estimate : read_or_place(random), fraction(top, bottom), 0, wholes,
                       wholes * bottom);
}

bool pose(Posed& posed) {
  const std::optional<Scale> scale = pose_on_line(posed);
  if (!scale) return false;
  // It is the likeliest, so it goes first.
  const Rational as_whole = posed.figure ? posed.value / scale->to : posed.value * scale->to;
  posed.wrong_answers.insert(posed.wrong_answers.begin(), {line_as_whole, as_fraction(as_whole)});
  if (!posed.figure) return true;
  for (const int more : {0, 1})
    posed.misleads(marks_as_parts, Rational(posed.answer.top + more, posed.answer.bottom + 1));
  return true;
}

}  // namespace

extern const Skill skill{.id = "frac-line",
                         .name = translatable("Fractions on a line"),
                         .place = 250,
                         .grades = "3334",
                         .years = "3344",
                         .standard = "3.NF.2",
                         .needs = "frac-name line",
                         .example = "0 … 3/4 … 1",
                         .keys = "/ ",
                         .draw = draw,
                         .pose_givens = pose};

}  // namespace tallystick::frac_line_skill
