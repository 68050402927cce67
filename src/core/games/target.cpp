#include "core/games/target.h"

#include <algorithm>
#include <array>

namespace tallystick {
namespace {

constexpr int largest_result = 999;

constexpr std::array<TargetLevel, target_levels> levels{{
    {.largest_card = 4, .smallest_target = 4, .largest_target = 8, .operations = 1},
    {.largest_card = 7, .smallest_target = 3, .largest_target = 10, .operations = 2},
    {.largest_card = 10, .smallest_target = 8, .largest_target = 20, .operations = 2},
    {.largest_card = 6, .smallest_target = 10, .largest_target = 36, .operations = 3},
    {.largest_card = 9, .smallest_target = 12, .largest_target = 72, .operations = 4},
    {.largest_card = 12, .smallest_target = 20, .largest_target = 144, .operations = 4},
}};

struct Ways {
  int fewest_cards = 0;
  std::vector<Problem> longest;
};

// Tries every move that keeps to the level's numbers. `ways` is by result.
void explore(const TargetHand& hand, const TargetLevel& level, std::vector<Ways>& ways) {
  for (std::size_t first = 0; first < hand.cards.size(); ++first) {
    for (std::size_t second = 0; second < hand.cards.size(); ++second) {
      if (first == second || hand.cards[first].used == 0 || hand.cards[second].used == 0) continue;
      for (const Operation operation : level.signs()) {
        const Problem move{operation, hand.cards[first].value, hand.cards[second].value};
        if (move_fault(move) || move.result() > level.largest_target || (is_commutative(operation) && first > second))
          continue;
        TargetHand next = hand;
        next.join(first, operation, second);
        const auto [value, used] = next.cards[second];
        Ways& found = ways[static_cast<std::size_t>(value)];
        // A way has no move to spare, and play stops as soon as the target is made.
        const bool is_way =
            used == std::ssize(next.moves) + 1 && std::ranges::count(hand.moves, value, &Problem::result) == 0;
        if (is_way && (found.fewest_cards == 0 || used < found.fewest_cards)) found.fewest_cards = used;
        if (is_way && next.moves.size() > found.longest.size()) found.longest = next.moves;
        explore(next, level, ways);
      }
    }
  }
}

}  // namespace

const TargetLevel& target_level(int level) { return levels[static_cast<std::size_t>(level) - 1]; }

TargetDeal deal_target(const TargetLevel& level, bool is_hard, Random& random) {
  for (;;) {
    TargetDeal deal;
    for (int card = 0; card < cards_a_hand; ++card) deal.cards.push_back(random.between(1, level.largest_card));
    std::vector<Ways> ways(static_cast<std::size_t>(level.largest_target) + 1);
    explore(TargetHand(deal.cards), level, ways);
    // With adding alone, three cards and four can never have the same total.
    const int fewest = is_hard && level.operations > 1 ? 3 : 2;
    std::vector<int> targets;
    for (int target = level.smallest_target; target <= level.largest_target; ++target) {
      const Ways& found = ways[static_cast<std::size_t>(target)];
      if (found.fewest_cards == fewest && std::ssize(found.longest) >= fewest &&
          std::ranges::count(deal.cards, target) == 0)
        targets.push_back(target);
    }
    if (targets.empty()) continue;
    deal.target = targets[random.index(targets.size())];
    deal.longest_way = ways[static_cast<std::size_t>(deal.target)].longest;
    return deal;
  }
}

std::optional<MoveFault> move_fault(const Problem& move) {
  if (move.operation == Operation::subtract && move.left < move.right) return MoveFault::below_zero;
  if (move.operation == Operation::divide && (move.right == 0 || move.left % move.right != 0))
    return MoveFault::not_whole;
  return move.result() > largest_result ? std::optional(MoveFault::too_large) : std::nullopt;
}

TargetHand::TargetHand(std::span<const int> dealt) {
  for (const int value : dealt) cards.push_back({value});
}

void TargetHand::join(std::size_t first, Operation operation, std::size_t second) {
  moves.push_back({operation, cards[first].value, cards[second].value});
  cards[second] = {static_cast<int>(moves.back().result()), cards[first].used + cards[second].used};
  cards[first].used = 0;
}

int TargetHand::cards_left() const { return static_cast<int>(cards.size() - moves.size()); }

}  // namespace tallystick
