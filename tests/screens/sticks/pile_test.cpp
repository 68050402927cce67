#include "screens/sticks/pile.h"

#include <doctest/doctest.h>

#include "core/games/sticks.h"
#include "core/random.h"

using namespace tallystick;

namespace {

// Each piece is at most one more than all the smaller ones together, which is when every sum can be made.
bool can_make_every_number(const Pile& pile, int sticks) {
  int smaller = 0;
  for (std::size_t i = pile.pieces().size(); i-- > 0;) {
    if (pile.pieces()[i].sticks > smaller + 1) return false;
    smaller += pile.pieces()[i].sticks;
  }
  return smaller == sticks;
}

}  // namespace

TEST_CASE("any number can be picked from any small pile") {
  int mispicked = 0;
  for (int sticks = 0; sticks <= 300; ++sticks) {
    Pile pile(sticks);
    for (int wanted = 0; wanted <= sticks; ++wanted) {
      pile.pick(wanted);
      if (pile.picked() != wanted) ++mispicked;
    }
  }
  CHECK(mispicked == 0);
}

TEST_CASE("a big pile has few pieces, which make every number") {
  Random random(8);
  for (int trial = 0; trial < 2000; ++trial) {
    const int sticks = trial == 0 ? most_sticks : random.between(1, 1 << random.between(1, 19));
    CAPTURE(sticks);
    Pile pile(sticks);
    REQUIRE(can_make_every_number(pile, sticks));
    REQUIRE(pile.pieces().size() <= 99);
    const int wanted = random.between(0, sticks);
    pile.pick(wanted);
    REQUIRE(pile.picked() == wanted);
  }
}

TEST_CASE("a tap picks a piece, a second puts it back, and too many picks none") {
  Pile pile(100);
  pile.toggle(0);
  CHECK(pile.picked() == 10);
  pile.toggle(pile.pieces().size() - 1);
  pile.toggle(pile.pieces().size());
  CHECK(pile.picked() == 11);
  pile.toggle(0);
  CHECK(pile.picked() == 1);
  pile.pick(101);
  CHECK(pile.picked() == 0);
}
