#include "core/games/sticks.h"

#include <algorithm>
#include <bit>

namespace tallystick {
namespace {

// The medium opponent knows the traps 1, 3 and 7, which it can reach from up to 14 sticks.
constexpr int largest_position_medium_knows = 14;

}  // namespace

int most_to_take(int left) { return std::max(1, left / 2); }

std::optional<SticksPosition> take_sticks(const SticksPosition& position, std::int64_t count) {
  if (position.left < 1 || count < 1 || count > most_to_take(position.left)) return std::nullopt;
  return SticksPosition{position.left - static_cast<int>(count), other(position.to_move)};
}

std::optional<Side> sticks_winner(const SticksPosition& position) {
  if (position.left > 0) return std::nullopt;
  return position.to_move;
}

bool is_trap(int left) { return left > 0 && std::has_single_bit(static_cast<unsigned>(left) + 1); }

std::optional<int> winning_take(int left) {
  if (left < 1 || is_trap(left)) return std::nullopt;
  return left - (static_cast<int>(std::bit_floor(static_cast<unsigned>(left))) - 1);
}

int computer_take(int left, Strength strength, Random& random) {
  const bool knows =
      strength == Strength::perfect || (strength == Strength::medium && left <= largest_position_medium_knows);
  if (const auto best = winning_take(left); knows && best) return *best;
  return random.between(1, most_to_take(left));
}

}  // namespace tallystick
