// Teachers' links carry seeds, so these sequences must never change. They run both natively and as wasm.
#include <doctest/doctest.h>

#include <string>

#include "core/drill.h"
#include "core/games/high_total.h"
#include "core/games/sticks.h"

using namespace tallystick;

namespace {

using enum Operation;

std::string questions(const Drill& drill) {
  Random random(42);
  std::string text;
  std::optional<Problem> previous;
  for (std::size_t asked = 0; asked < 8; ++asked) {
    previous = next_problem(drill, random, previous, asked);
    text += (asked == 0 ? "" : " ") + compact_text(*previous);
  }
  return text;
}

}  // namespace

TEST_CASE("a seed gives the same questions everywhere") {
  const std::vector mix{add, subtract, multiply, divide};
  CHECK(questions({}) == "1x1 2x6 9x8 9x3 7x1 7x2 2x2 8x5");
  CHECK(questions({.operations = mix, .level = Level::to_twenty}) == "19-5 6x9 8-7 17x11 9-8 6+10 18+12 9/3");
  CHECK(questions({.operations = mix, .level = Level::four}) ==
        "7417-2026 9083x8484 4130-3501 4554x39 7165-1798 8629+8534 3863+9515 2560/32");
  CHECK(questions({.operations = mix, .within = 1000}) == "859-765 78x12 78x6 48+9 264+12 159-94 794-554 484+451");
  CHECK(questions({.operations = {multiply, divide}, .tables = {2, 5, 10}}) == "4/2 3x10 7x2 18/2 8/2 90/10 6x2 8x5");
}

TEST_CASE("a seed gives the same rolls and moves everywhere") {
  Random random(42);
  std::string rolls;
  for (int round = 0; round < 3; ++round) {
    for (const Throw& dice : roll_round(random)) rolls += compact_text({add, dice.first, dice.second}) + ";";
  }
  CHECK(rolls == "14+12;19+5;11+3;6+9;6+15;8+7;");

  std::string moves;
  for (const int left : {1'000'000, 1000, 21, 10})
    moves += std::to_string(computer_take(left, Strength::easy, random)) + ";";
  CHECK(moves == "111399;496;7;1;");
}
