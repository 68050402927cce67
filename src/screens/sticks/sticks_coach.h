#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>

#include "app/words/words.h"
#include "core/games/sticks_verdict.h"

namespace tallystick {

// Leads a child to the traps. It names one only when the child has left it, has asked twice, or meets it in a replay.
class SticksCoach {
 public:
  // Ends a hint, a remark and a replay. The traps stay found.
  void begin_turn();
  // Watches a child's move.
  void watch(const SticksMove& move);
  // Each hint of a turn says more than the last.
  void give_hint() { ++hints_; }
  void replay(std::span<const SticksMove> game, std::size_t index);

  // The move on show, during a replay.
  [[nodiscard]] std::optional<std::size_t> replayed() const { return replayed_; }
  [[nodiscard]] int hints() const { return hints_; }
  [[nodiscard]] bool has_found(int left) const;

  // `Hint: …`, or empty until one is asked for.
  [[nodiscard]] std::string hint_text(const Words& words, int left) const;
  // Empty unless the last move found a trap.
  [[nodiscard]] std::string discovery_text(const Words& words) const;
  // `Traps found: 1, 3, 7`
  [[nodiscard]] std::string traps_text(const Words& words) const;

 private:
  void mark(int trap) { found_ |= static_cast<unsigned>(trap) + 1; }

  // One more than a trap is a power of two, and so a bit of its own.
  unsigned found_ = 0;
  int just_found_ = 0;
  int hints_ = 0;
  std::optional<std::size_t> replayed_;
};

// What the coach says of one move of a finished game.
std::string verdict_text(const Words& words, std::span<const SticksMove> game, std::size_t index);

}  // namespace tallystick
