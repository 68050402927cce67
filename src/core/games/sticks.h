#pragma once

#include <cstdint>
#include <optional>

#include "core/random.h"

namespace tallystick {

inline constexpr int most_sticks = 1'000'000;

// The rival is the computer, or a second child.
enum class Side : std::uint8_t { player, rival };
enum class Strength : std::uint8_t { easy, medium, perfect };

constexpr Side other(Side side) { return side == Side::player ? Side::rival : Side::player; }

struct SticksPosition {
  int left = 0;
  Side to_move = Side::player;

  friend bool operator==(const SticksPosition&, const SticksPosition&) = default;
};

// Half of those left, rounded down, but the last stick must be taken.
int most_to_take(int left);
// The position after the move, or nothing where the move is illegal.
std::optional<SticksPosition> take_sticks(const SticksPosition& position, std::int64_t count);
// Whether the game is decided, and for whom: whoever takes the last stick loses.
std::optional<Side> sticks_winner(const SticksPosition& position);

// Whether the side to move loses against best play: exactly at 1, 3, 7, 15, …
bool is_trap(int left);
// The move that leaves a trap. From a trap there is none.
std::optional<int> winning_take(int left);
int computer_take(int left, Strength strength, Random& random);

}  // namespace tallystick
