// Make the Target: two cards and a sign make a new card, until one card is the target.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "core/problem.h"
#include "core/random.h"

namespace tallystick {

inline constexpr int cards_a_hand = 4;

struct TargetLevel {
  int largest_card = 9;
  int smallest_target = 10;
  int largest_target = 100;
  // So many of all_operations.
  std::size_t operations = 4;

  [[nodiscard]] std::span<const Operation> signs() const { return std::span(all_operations).first(operations); }
};

// Levels count from 1.
inline constexpr int target_levels = 6;
const TargetLevel& target_level(int level);

// 1, 3 or 6, so that a longer way is worth looking for.
constexpr int points_for(int cards_used) { return cards_used * (cards_used - 1) / 2; }

struct TargetDeal {
  std::vector<int> cards;
  int target = 0;
  // A way that uses as many cards as can be used.
  std::vector<Problem> longest_way;

  [[nodiscard]] int most_cards() const { return static_cast<int>(longest_way.size()) + 1; }
};

// Its target has a short way and a longer one. In a hard deal, even the short way takes three cards.
TargetDeal deal_target(const TargetLevel& level, bool is_hard, Random& random);

enum class MoveFault : std::uint8_t { below_zero, not_whole, too_large };
std::optional<MoveFault> move_fault(const Problem& move);

// The cards on the table. One that has been joined to another leaves a gap, so that none moves under a finger.
struct TargetHand {
  struct Card {
    int value = 0;
    // How many of the dealt cards went into it. A gap has 0.
    int used = 1;
  };

  explicit TargetHand(std::span<const int> dealt = {});

  // The result takes the second card's place. The move must have no fault.
  void join(std::size_t first, Operation operation, std::size_t second);
  [[nodiscard]] int cards_left() const;

  std::vector<Card> cards;
  std::vector<Problem> moves;
};

}  // namespace tallystick
