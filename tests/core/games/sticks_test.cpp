#include "core/games/sticks.h"

#include <doctest/doctest.h>

#include <set>
#include <vector>

#include "core/games/sticks_verdict.h"

using namespace tallystick;

namespace {

constexpr int largest_solved = 2000;

bool rules_allow(int left, int take) { return take >= 1 && (take * 2 <= left || (left == 1 && take == 1)); }

// Whether the side to move wins, by trying every move. With no sticks left, the other side took the last one.
std::vector<bool> solve() {
  std::vector<bool> wins(largest_solved + 1, false);
  wins[0] = true;
  for (int left = 1; left <= largest_solved; ++left) {
    for (int take = 1; rules_allow(left, take); ++take) {
      if (!wins[left - take]) wins[left] = true;
    }
  }
  return wins;
}

Side play(int start, Strength player, Strength rival, Random& random) {
  SticksPosition position{start, Side::player};
  while (!sticks_winner(position)) {
    const Strength strength = position.to_move == Side::player ? player : rival;
    const auto next = take_sticks(position, computer_take(position.left, strength, random));
    REQUIRE(next.has_value());
    position = *next;
  }
  return *sticks_winner(position);
}

// Every game that goes on from `moves`.
void list_games(SticksPosition position, std::vector<SticksMove>& moves, std::vector<std::vector<SticksMove>>& games) {
  if (position.left == 0) games.push_back(moves);
  for (int take = 1; rules_allow(position.left, take); ++take) {
    moves.push_back({position, take});
    list_games({position.left - take, other(position.to_move)}, moves, games);
    moves.pop_back();
  }
}

}  // namespace

TEST_CASE("a move is accepted exactly where the rules allow it") {
  for (int left = 0; left <= 100; ++left) {
    for (int take = -1; take <= left + 1; ++take) {
      CAPTURE(left);
      CAPTURE(take);
      const auto next = take_sticks({left, Side::rival}, take);
      REQUIRE(next.has_value() == rules_allow(left, take));
      if (next) CHECK(*next == SticksPosition{left - take, Side::player});
    }
  }
  CHECK_FALSE(take_sticks({21, Side::player}, (std::int64_t{1} << 32) + 1));
}

TEST_CASE("whoever takes the last stick loses, and not before") {
  for (const Side side : {Side::player, Side::rival}) {
    CHECK_FALSE(sticks_winner({1, side}));
    CHECK(sticks_winner(*take_sticks({1, side}, 1)) == other(side));
  }
}

TEST_CASE("traps and winning moves agree with a brute-force solver") {
  const std::vector<bool> wins = solve();
  Random random(4);
  for (int left = 1; left <= largest_solved; ++left) {
    CAPTURE(left);
    CHECK(is_trap(left) == !wins[left]);
    REQUIRE(winning_take(left).has_value() == wins[left]);
    const int take = computer_take(left, Strength::perfect, random);
    REQUIRE(rules_allow(left, take));
    if (wins[left]) {
      CHECK(take == winning_take(left));
      CHECK_FALSE(wins[left - take]);
    }
  }
}

TEST_CASE("perfect wins every game that can be won, against any opponent") {
  const std::vector<bool> wins = solve();
  Random random(5);
  for (const Strength rival : {Strength::easy, Strength::medium, Strength::perfect}) {
    for (int start = 1; start <= 300; ++start) {
      CAPTURE(start);
      CHECK((wins[start] ? play(start, Strength::perfect, rival, random) == Side::player
                         : play(start, rival, Strength::perfect, random) == Side::rival));
    }
    CHECK(play(most_sticks, Strength::perfect, rival, random) == Side::player);
  }
}

TEST_CASE("easy plays any legal move, and medium knows only the small positions") {
  Random random(6);
  const auto moves = [&random](int left, Strength strength) {
    std::set<int> seen;
    for (int game = 0; game < 400; ++game) seen.insert(computer_take(left, strength, random));
    return seen;
  };
  CHECK(moves(10, Strength::easy) == std::set{1, 2, 3, 4, 5});
  CHECK(moves(10, Strength::medium) == std::set{3});
  CHECK(moves(14, Strength::medium) == std::set{7});
  CHECK(moves(21, Strength::medium).size() == 10);
}

TEST_CASE("the verdict on every move agrees with a brute-force solver") {
  const std::vector<bool> wins = solve();
  int moves = 0;
  int misjudged = 0;
  for (int left = 1; left <= largest_solved; ++left) {
    for (int take = 1; rules_allow(left, take); ++take) {
      const Verdict truth =
          !wins[left] ? Verdict::trapped : (wins[left - take] ? Verdict::missed_win : Verdict::winning);
      ++moves;
      if (judge_move({{left, Side::player}, take}) != truth) ++misjudged;
    }
  }
  CHECK(moves == 1'000'001);
  CHECK(misjudged == 0);
}

TEST_CASE("in every game up to 16 sticks, the deciding move is the loser's last chance, or else their first move") {
  const std::vector<bool> wins = solve();
  std::vector<std::vector<SticksMove>> games;
  std::vector<SticksMove> moves;
  for (int start = 1; start <= 16; ++start) list_games({start, Side::player}, moves, games);
  CHECK(games.size() > 1000);
  for (const auto& game : games) {
    std::optional<std::size_t> truth;
    for (std::size_t i = 0; i < game.size(); ++i) {
      const bool by_loser = game[i].before.to_move == game.back().before.to_move;
      if (by_loser && (!truth || wins[game[i].before.left])) truth = i;
    }
    REQUIRE(deciding_move(game) == truth);
  }
}
