#include "core/games/sticks_verdict.h"

namespace tallystick {

Verdict judge_move(const SticksMove& move) {
  if (is_trap(move.before.left)) return Verdict::trapped;
  return is_trap(move.left()) ? Verdict::winning : Verdict::missed_win;
}

std::size_t deciding_move(std::span<const SticksMove> game) {
  // The loser made the last move, and every second one before it.
  std::size_t index = game.size() - 1;
  while (index >= 2 && judge_move(game[index]) != Verdict::missed_win) index -= 2;
  return index;
}

}  // namespace tallystick
