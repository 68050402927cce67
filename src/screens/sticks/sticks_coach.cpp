#include "screens/sticks/sticks_coach.h"

namespace tallystick {
namespace {

// The one trap that a move from `left` can leave.
int trap_in_reach(int left) { return left - winning_take(left).value_or(0); }

}  // namespace

void SticksCoach::begin_turn() {
  just_found_ = hints_ = 0;
  replayed_.reset();
}

void SticksCoach::watch(const SticksMove& move) {
  begin_turn();
  if (judge_move(move) != Verdict::winning || has_found(move.left())) return;
  just_found_ = move.left();
  mark(just_found_);
}

void SticksCoach::replay(std::span<const SticksMove> game, std::size_t index) {
  replayed_ = index;
  const SticksMove& move = game[index];
  if (judge_move(move) != Verdict::missed_win || index == deciding_move(game)) mark(trap_in_reach(move.before.left));
}

bool SticksCoach::has_found(int left) const {
  return is_trap(left) && (found_ & (static_cast<unsigned>(left) + 1)) != 0;
}

std::string SticksCoach::hint_text(const Words& words, int left) const {
  if (hints_ == 0) return {};
  if (left == 1) return words("Hint: You must take the last stick. Next time, try to leave it for the other player.");
  if (is_trap(left)) return words("Hint: You are in a trap. Take just 1, and hope the other player goes wrong.");
  const int trap = trap_in_reach(left);
  if (hints_ > 2) return words("Hint: Take {0}, to leave {1}.", left - trap, trap);
  if (hints_ == 2) return words("Hint: Try to leave {0}. How many must you take from {1}?", trap, left);
  if (trap == 1) return words("Hint: Can you make the other player take the last stick?");
  return words("Hint: {0} is a trap. Double it and add 1 to find the next trap. Can you leave that many?", trap / 2);
}

std::string SticksCoach::discovery_text(const Words& words) const {
  return just_found_ > 0 ? words("Good move! Leaving {0} is a trap.", just_found_) : "";
}

std::string SticksCoach::traps_text(const Words& words) const {
  std::string traps;
  for (int trap = 1; trap <= most_sticks; trap = (2 * trap) + 1) {
    if (has_found(trap)) traps += (traps.empty() ? "" : ", ") + std::to_string(trap);
  }
  return traps.empty() ? words("Some numbers are traps: leave one, and you can always win. Can you find them?")
                       : words("Traps found: {0}", traps);
}

std::string verdict_text(const Words& words, std::span<const SticksMove> game, std::size_t index) {
  const int left = game[index].before.left;
  const int trap = trap_in_reach(left);
  const bool deciding = index == deciding_move(game);
  switch (judge_move(game[index])) {
    case Verdict::winning:
      return words("Good move! Leaving {0} is a trap.", trap);
    case Verdict::missed_win:
      return deciding
                 ? words("This is where the game turned. Taking {0} would have left {1}, a trap.", left - trap, trap)
                 : words("There was a better move here. Can you see it?");
    case Verdict::trapped:
      break;
  }
  return deciding ? words("{0} is a trap, so there was never a winning move. Try swapping who goes first.", trap)
                  : words("{0} is a trap, so there was no winning move here.", trap);
}

}  // namespace tallystick
