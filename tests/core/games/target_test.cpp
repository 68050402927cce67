#include "core/games/target.h"

#include <doctest/doctest.h>

#include <algorithm>
#include <set>

namespace tallystick {
namespace {

// Every value that exactly these cards can make, by splitting them in two. It shares no code with the game.
std::set<int> values_of(const std::vector<int>& cards, unsigned chosen, const TargetLevel& level) {
  std::set<int> values;
  for (std::size_t card = 0; card < cards.size(); ++card) {
    if (chosen == 1U << card) return {cards[card]};
  }
  for (unsigned part = (chosen - 1) & chosen; part > 0; part = (part - 1) & chosen) {
    for (const int a : values_of(cards, part, level)) {
      for (const int b : values_of(cards, chosen ^ part, level)) {
        values.insert(a + b);
        if (level.operations > 1 && a >= b) values.insert(a - b);
        if (level.operations > 2) values.insert(a * b);
        if (level.operations > 3 && b > 0 && a % b == 0) values.insert(a / b);
      }
    }
  }
  return values;
}

bool can_make(const TargetDeal& deal, int cards, const TargetLevel& level) {
  for (unsigned chosen = 1; chosen < 1U << deal.cards.size(); ++chosen) {
    if (__builtin_popcount(chosen) == cards && values_of(deal.cards, chosen, level).contains(deal.target)) return true;
  }
  return false;
}

TEST_CASE("every deal has a short way and a longer one, and its longest way can be played") {
  Random random(7);
  for (int number = 1; number <= target_levels; ++number) {
    const TargetLevel& level = target_level(number);
    for (int turn = 0; turn < 20; ++turn) {
      const bool is_hard = turn % 2 == 1;
      const TargetDeal deal = deal_target(level, is_hard, random);
      CAPTURE(number);
      CAPTURE(deal.target);
      CHECK((deal.target >= level.smallest_target && deal.target <= level.largest_target));
      CHECK(!can_make(deal, 1, level));
      CHECK(can_make(deal, 2, level) == (!is_hard || level.operations == 1));
      CHECK(can_make(deal, deal.most_cards(), level));
      CHECK(deal.most_cards() > (can_make(deal, 2, level) ? 2 : 3));

      std::multiset<int> table(deal.cards.begin(), deal.cards.end());
      for (const Problem& move : deal.longest_way) {
        REQUIRE(!table.contains(deal.target));
        REQUIRE(static_cast<std::size_t>(move.operation) <= level.operations);
        REQUIRE((table.extract(move.left) && table.extract(move.right)));
        table.insert(static_cast<int>(move.result()));
      }
      CHECK(table.contains(deal.target));
    }
  }
}

TEST_CASE("a move that leaves the whole numbers is refused, with its cause") {
  CHECK(move_fault({Operation::subtract, 3, 8}) == MoveFault::below_zero);
  CHECK(move_fault({Operation::divide, 7, 2}) == MoveFault::not_whole);
  CHECK(move_fault({Operation::divide, 7, 0}) == MoveFault::not_whole);
  CHECK(move_fault({Operation::multiply, 144, 12}) == MoveFault::too_large);
  CHECK(!move_fault({Operation::subtract, 8, 8}));
}

}  // namespace
}  // namespace tallystick
