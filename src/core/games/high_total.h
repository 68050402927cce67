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

using Throws = std::array<Throw, 2>;

Throw roll_throw(Random& random);
Throws roll_round(Random& random);
// The index of the player with the higher total, or nothing for a tie.
std::optional<std::size_t> round_winner(const Throws& round);

inline constexpr int lowest_total = 2;
inline constexpr int highest_total = 2 * die_faces;
inline constexpr int possible_throws = die_faces * die_faces;

// How many of the possible throws have this total.
int ways_to_throw(int total);

// How often each total has come up.
class TotalCounts {
 public:
  void add(const Throw& dice) { ++counts_[static_cast<std::size_t>(dice.total())]; }

  // Of the totals from `low` to `high`, both included.
  [[nodiscard]] int between(int low, int high) const;
  [[nodiscard]] double expected_between(int low, int high) const;
  [[nodiscard]] int of(int total) const { return between(total, total); }
  [[nodiscard]] int throws() const { return between(lowest_total, highest_total); }
  // The count of the commonest total.
  [[nodiscard]] int most() const;

 private:
  std::array<int, highest_total + 1> counts_{};
};

}  // namespace tallystick
