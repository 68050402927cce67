#include "learning/facts/facts.h"
#include "learning/skills/parts.h"

namespace tallystick::missing_skill {
namespace {

// Adding to 20, taking away to 20, either to 100, and the tables.
std::string draw(Random& random, int stage) {
  const int first = stage == 3 ? random.between(11, 59) : random.between(2, 9);
  const int second = stage == 3 ? random.between(6, 39) : random.between(2, 9);
  const int whole = stage == 4 ? first * second : first + second;
  if (stage == 1 || (stage > 2 && random.one_in(2))) {
    const char* sign = stage == 4 ? "×" : "+";
    // Those are bonds.
    if (stage < 4 && (whole <= 5 || whole == 10 || whole == 20)) return "";
    return random.one_in(2) ? line("?", sign, second, "=", whole) : line(first, sign, "? =", whole);
  }
  const char* sign = stage == 4 ? "÷" : "−";
  return random.one_in(2) ? line("?", sign, second, "=", first) : line(whole, sign, "? =", first);
}

int stage_of(const Problem& problem) {
  if (!problem.has_blank()) return 0;
  if (!is_additive(problem.operation)) return as_fact(problem) ? 4 : 0;
  if (problem.left > 20 || problem.result() > 20) return 3;
  return problem.operation == Operation::add ? 1 : 2;
}

}  // namespace

extern const Skill skill{.id = "missing",
                         .name = translatable("Missing numbers"),
                         .place = 60,
                         .grades = "1123",
                         .years = "1223",
                         .standard = "1.OA.8",
                         .needs = "addsub-20",
                         .example = "? − 4 = 9",
                         .draw = draw,
                         .stage_of = stage_of};

}  // namespace tallystick::missing_skill
