#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "core/games/sticks.h"

namespace tallystick {

struct SticksMove {
  SticksPosition before;
  int taken = 0;

  [[nodiscard]] int left() const { return before.left - taken; }
};

enum class Verdict : std::uint8_t {
  // It left a trap.
  winning,
  // Another move would have.
  missed_win,
  // It was made from a trap, where every move loses against best play.
  trapped,
};

Verdict judge_move(const SticksMove& move);

// The index of the move that decided a finished game: the loser's last missed win, or else the loser's first move.
std::size_t deciding_move(std::span<const SticksMove> game);

}  // namespace tallystick
