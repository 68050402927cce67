#include "core/high_total.h"

namespace tallystick {

Round roll_round(Random& random) {
  Round round;
  for (Throw& dice : round) {
    dice.first = random.between(1, die_faces);
    dice.second = random.between(1, die_faces);
  }
  return round;
}

std::optional<std::size_t> round_winner(const Round& round) {
  if (round[0].total() == round[1].total()) return std::nullopt;
  return round[0].total() > round[1].total() ? 0 : 1;
}

}  // namespace tallystick
