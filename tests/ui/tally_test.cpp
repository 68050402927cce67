#include <doctest/doctest.h>

#include "ui/pictures/pictures.h"

using namespace tallystick;

TEST_CASE("a tally stands for its whole count, and fits its room") {
  for (const float room : {140.0F, 200.0F, 500.0F}) {
    for (int count = 0; count < 5000; ++count) {
      const Tally tally = Tally::of(count, room);
      REQUIRE(tally.marks + (5 * tally.gates) == count);
      REQUIRE(tally.width <= room);
    }
  }
  CHECK(Tally::of(20, 200).marks == 20);
  CHECK(Tally::of(63, 200).gates == 12);
}
