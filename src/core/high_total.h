#pragma once

#include <array>
#include <cstddef>
#include <optional>

#include "core/random.h"

namespace tallystick {

inline constexpr int die_faces = 20;

// One player's two numbers.
struct Throw {
  int first = 1;
  int second = 1;

  [[nodiscard]] int total() const { return first + second; }
};

using Round = std::array<Throw, 2>;

Round roll_round(Random& random);
// The index of the player with the higher total, or nothing for a tie.
std::optional<std::size_t> round_winner(const Round& round);

}  // namespace tallystick
