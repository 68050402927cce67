#include "learning/skills/rounding.h"

namespace tallystick::dec_round_skill {
namespace {

// To a whole number, to a tenth, and either or to a hundredth.
std::string draw(Random& random, int stage) {
  const int kept = stage == 3 ? random.between(0, 2) : stage - 1;
  const int places = stage == 3 ? 3 : (stage == 1 ? random.between(1, 2) : 2);
  const auto one = static_cast<int>(power_of_ten(places).top());
  return givens(decimal(unrounded(random, one, (stage == 1 ? 20 : 10) * one), places), -kept);
}

bool pose(Posed& posed) {
  const Number number = posed.given(0);
  posed.asks = posed.whole(1) == 0    ? sentence("Round {0} to the nearest whole number.", number)
               : posed.whole(1) == -1 ? sentence("Round {0} to the nearest tenth.", number)
                                      : sentence("Round {0} to the nearest hundredth.", number);
  return posed.whole(1) <= 0 && pose_rounding(posed);
}

}  // namespace

extern const Skill skill{.id = "dec-round",
                         .name = translatable("Round decimals"),
                         .place = 450,
                         .grades = "555",
                         .years = "455",
                         .standard = "5.NBT.4",
                         .needs = "dec-line round",
                         .example = "3.46 ≈ 3.5",
                         .keys = ".",
                         .draw = draw,
                         .pose_givens = pose};

}  // namespace tallystick::dec_round_skill
