#include "core/random.h"

#include <doctest/doctest.h>

#include <limits>
#include <set>

using namespace tallystick;

TEST_CASE("the generator gives SplitMix64's reference values") {
  Random random(1234567);
  for (const std::uint64_t expected :
       {6457827717110365317ULL, 3203168211198807973ULL, 9817491932198370423ULL, 4593380528125082431ULL}) {
    CHECK(random.next() == expected);
  }
}

TEST_CASE("a range gives each of its values and no other") {
  Random random(1);
  std::set<int> numbers;
  std::set<std::size_t> positions;
  for (int draw = 0; draw < 500; ++draw) {
    numbers.insert(random.between(-2, 2));
    positions.insert(random.index(3));
  }
  CHECK(numbers == std::set{-2, -1, 0, 1, 2});
  CHECK(positions == std::set<std::size_t>{0, 1, 2});
  CHECK(random.between(7, 7) == 7);
}

TEST_CASE("the widest range does not overflow") {
  Random random(2);
  int negative = 0;
  for (int draw = 0; draw < 1000; ++draw) {
    if (random.between(std::numeric_limits<int>::min(), std::numeric_limits<int>::max()) < 0) ++negative;
  }
  CHECK(negative > 430);
  CHECK(negative < 570);
}
