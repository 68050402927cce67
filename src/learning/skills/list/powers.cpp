#include "learning/skills/parts.h"

namespace tallystick::powers_skill {
namespace {

using Kind = Expression::Kind;

constexpr Misconception times_the_power{
    translatable("Did you multiply by the little number? It says how many times to write the big one."),
    translatable("Multiplies by the exponent")};
constexpr Misconception other_power{translatable("Look at the little number. Is it a square or a cube?"),
                                    translatable("Squares in place of cubing, or the reverse")};

std::string draw(Random& random, int stage) {
  if (stage == 1 || (stage == 3 && random.one_in(3))) return line(random.between(stage == 1 ? 1 : 6, 12)) + "²";
  if (stage == 2) return line(one_of(random, {1, 2, 3, 4, 5, 10})).append(random.one_in(4) ? "²" : "³");
  return random.one_in(2) ? line(one_of(random, {13, 14, 15, 20, 25})) + "²" : line(random.between(4, 9)) + "³";
}

bool pose(Posed& posed) {
  const bool is_cube = posed.question.kind == Kind::cubed;
  if (!is_cube && posed.question.kind != Kind::squared) return false;
  const Expression& base = posed.question.parts[0];
  if (!base.is_number() || !base.number.is_whole() || base.number.top > 1000) return false;
  const std::int64_t side = base.number.top;
  posed.lesson = is_cube ? sentence("A cube has {0} layers, and each is a square of {0} by {0}.", side)
                         : sentence("A square has {0} rows of {0}. So multiply the number by itself.", side);
  posed.picture = Squares{.columns = side,
                          .rows = side,
                          .across = side,
                          .down = side,
                          .top_label = line(side),
                          .side_label = line(side),
                          .layers = is_cube ? side : 1};
  posed.step(
      sentence("The little number says how many times to write {0}.", side),
      is_cube ? line(posed.question, "=", side, "×", side, "×", side) : line(posed.question, "=", side, "×", side));
  posed.step(sentence("Multiply."), line(side, "×", side, "=", side * side));
  if (is_cube) posed.step(sentence("Multiply once more."), line(side * side, "×", side, "=", posed.value));
  posed.misleads(times_the_power, side * (is_cube ? 3 : 2));
  posed.misleads(other_power, side * side * (is_cube ? 1 : side));
  if (is_cube) posed.misleads(times_the_power, side * side * 3);
  return true;
}

}  // namespace

extern const Skill skill{.id = "powers",
                         .name = translatable("Squares and cubes"),
                         .place = 420,
                         .grades = "556",
                         .years = "556",
                         .standard = "6.EE.1",
                         .needs = "times-facts three-terms",
                         .example = "3³",
                         .draw = draw,
                         .pose = pose};

}  // namespace tallystick::powers_skill
