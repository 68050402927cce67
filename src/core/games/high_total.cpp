#include "core/games/high_total.h"

#include <algorithm>
#include <cstdlib>

namespace tallystick {

// Braces evaluate from left to right on every compiler, which a seeded link depends on.
Throw roll_throw(Random& random) { return {random.between(1, die_faces), random.between(1, die_faces)}; }

Throws roll_round(Random& random) { return {roll_throw(random), roll_throw(random)}; }

std::optional<std::size_t> round_winner(const Throws& round) {
  if (round[0].total() == round[1].total()) return std::nullopt;
  return round[0].total() > round[1].total() ? 0 : 1;
}

int ways_to_throw(int total) { return std::max(0, die_faces - std::abs(total - (die_faces + 1))); }

int TotalCounts::between(int low, int high) const {
  int count = 0;
  for (int total = low; total <= high; ++total) count += counts_[static_cast<std::size_t>(total)];
  return count;
}

double TotalCounts::expected_between(int low, int high) const {
  double ways = 0;
  for (int total = low; total <= high; ++total) ways += ways_to_throw(total);
  return ways * throws() / possible_throws;
}

int TotalCounts::most() const { return std::ranges::max(counts_); }

}  // namespace tallystick
