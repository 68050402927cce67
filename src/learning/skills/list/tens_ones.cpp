#include "learning/skills/parts.h"

namespace tallystick::tens_ones_skill {
namespace {

// The givens are one of these, the tens and the ones.
enum Asking : std::uint8_t { blocks, tens_first, ones_first };

constexpr Misconception rods_as_ones{translatable("Did you count each ten as one? A rod is worth ten cubes."),
                                     translatable("Counts a ten as one")};
constexpr Misconception reversed{translatable("Which digit comes first? The tens go on the left."),
                                 translatable("Writes the ones before the tens")};
constexpr Misconception side_by_side{translatable("Did you write the two parts side by side? Add them together."),
                                     translatable("Writes each spoken part in full")};

// A ten and some ones, any blocks, words, and more than nine ones.
std::string draw(Random& random, int stage) {
  const int asking = stage <= 2 ? blocks : random.between(stage == 3 ? tens_first : blocks, ones_first);
  const int tens = stage == 1 ? one_of(random, {1, 1, 1, 2}) : random.between(2, stage == 4 ? 7 : 9);
  return givens(asking, tens, stage == 4 ? random.between(11, 17) : random.between(stage == 3 ? 2 : 0, 9));
}

bool pose(Posed& posed) {
  const std::int64_t tens = posed.whole(1);
  const std::int64_t ones = posed.whole(2);
  posed.set_answer((10 * tens) + ones);
  if (posed.whole(0) == blocks) {
    posed.asks = sentence("Each rod is ten cubes. How many cubes are there in all?");
    posed.figure = Blocks{tens, ones};
  } else {
    posed.asks = posed.whole(0) == tens_first ? sentence("What number is {0} tens and {1} ones?", tens, ones)
                                              : sentence("What number is {0} ones and {1} tens?", ones, tens);
  }
  posed.lesson = sentence("Count the rods in tens. Then count on the ones.");
  posed.picture = Blocks{tens, ones, true};
  posed.step(sentence("Count the rods in tens. They make {0}.", 10 * tens));
  posed.step(sentence("Count on the ones."), line(10 * tens, "+", ones, "=", posed.value));
  posed.misleads(rods_as_ones, tens + ones);
  posed.misleads(reversed, (10 * ones) + tens);
  posed.misleads(side_by_side, (100 * tens) + ones);
  return tens > 0;
}

}  // namespace

extern const Skill skill{.id = "tens-ones",
                         .name = translatable("Tens and ones"),
                         .place = 40,
                         .grades = "0112",
                         .years = "1122",
                         .standard = "1.NBT.2",
                         .needs = "count",
                         .example = "40 + 7 = 47",
                         .draw = draw,
                         .pose_givens = pose};

}  // namespace tallystick::tens_ones_skill
