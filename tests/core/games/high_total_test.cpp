#include "core/games/high_total.h"

#include <doctest/doctest.h>

#include <vector>

using namespace tallystick;

namespace {

double chi_squared(const std::vector<int>& counts, int draws) {
  const double expected = draws / static_cast<double>(counts.size());
  double sum = 0;
  for (const int count : counts) sum += (count - expected) * (count - expected) / expected;
  return sum;
}

}  // namespace

TEST_CASE("the higher total wins, and 5,340 of the 160,000 rounds tie") {
  int ties = 0;
  int misjudged = 0;
  for (int code = 0; code < 160'000; ++code) {
    const std::array faces{1 + (code % 20), 1 + (code / 20 % 20), 1 + (code / 400 % 20), 1 + (code / 8000)};
    const auto winner = round_winner({Throw{faces[0], faces[1]}, Throw{faces[2], faces[3]}});
    const int lead = faces[0] + faces[1] - faces[2] - faces[3];
    if ((winner == 0U) != (lead > 0) || (winner == 1U) != (lead < 0)) ++misjudged;
    if (!winner) ++ties;
  }
  CHECK(misjudged == 0);
  CHECK(ties == 5340);
}

TEST_CASE("the four dice are even over 1 to 20, and independent") {
  constexpr int rounds = 160'000;
  Random random(3);
  std::vector<std::array<int, 4>> rolls;
  int ties = 0;
  for (int i = 0; i < rounds; ++i) {
    const Throws round = roll_round(random);
    rolls.push_back({round[0].first, round[0].second, round[1].first, round[1].second});
    if (!round_winner(round)) ++ties;
  }
  // The bounds are chi-squared's 99.9th percentiles, for 19 and 399 degrees of freedom.
  for (std::size_t die = 0; die < 4; ++die) {
    CAPTURE(die);
    std::vector<int> faces(20);
    for (const auto& roll : rolls) ++faces.at(roll[die] - 1);
    CHECK(chi_squared(faces, rounds) < 43.8);
    for (std::size_t other = 0; other < die; ++other) {
      std::vector<int> pairs(400);
      for (const auto& roll : rolls) ++pairs.at(((roll[die] - 1) * 20) + roll[other] - 1);
      CHECK(chi_squared(pairs, rounds) < 492);
    }
  }
  // Three standard deviations of 72 either side.
  CHECK(ties > 5340 - 216);
  CHECK(ties < 5340 + 216);
}

TEST_CASE("the exact distribution agrees with an enumeration of the throws") {
  std::vector<int> ways(50);
  TotalCounts counts;
  for (int first = 1; first <= 20; ++first) {
    for (int second = 1; second <= 20; ++second) {
      ++ways.at(first + second);
      for (int copy = 0; copy < 3; ++copy) counts.add({first, second});
    }
  }
  for (int total = 0; total < 50; ++total) CHECK(ways_to_throw(total) == ways[total]);
  CHECK(counts.throws() == 1200);
  CHECK(counts.most() == 3 * ways[21]);
  for (int low = lowest_total; low <= highest_total; ++low) {
    int enumerated = 0;
    for (int high = low; high <= highest_total; ++high) {
      enumerated += 3 * ways[high];
      CHECK(counts.between(low, high) == enumerated);
      CHECK(counts.expected_between(low, high) == doctest::Approx(enumerated));
    }
  }
}
