#include "learning/skills/parts.h"

namespace tallystick::bonds_skill {
namespace {

// To 5, and then to 10, 20 and 100.
std::string draw(Random& random, int stage) {
  const int total = stage == 1 ? random.between(2, 5) : (stage == 4 ? 100 : 10 * (stage - 1));
  const int part = stage == 4 ? 5 * random.between(1, 19) : random.between(1, total - 1);
  return random.one_in(3) ? line("? +", part, "=", total) : line(part, "+ ? =", total);
}

int stage_of(const Problem& problem) {
  if (!problem.has_blank() || problem.operation != Operation::add) return 0;
  const std::int64_t total = problem.result();
  if (total == 10 || total == 20) return total == 10 ? 2 : 3;
  return total == 100 ? 4 : (total <= 5 ? 1 : 0);
}

}  // namespace

extern const Skill skill{.id = "bonds",
                         .name = translatable("Number bonds"),
                         .place = 30,
                         .grades = "0012",
                         .years = "1112",
                         .standard = "K.OA.4",
                         .needs = "addsub-10",
                         .example = "7 + ? = 10",
                         .draw = draw,
                         .stage_of = stage_of};

}  // namespace tallystick::bonds_skill
