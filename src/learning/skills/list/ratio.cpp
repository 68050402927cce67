#include <algorithm>
#include <numeric>

#include "learning/skills/parts.h"

namespace tallystick::ratio_skill {
namespace {

using Tone = Bars::Tone;

// The givens are one of these, the two numbers of the ratio, and what one block is worth.
enum Asking : std::uint8_t { equivalent, paint, larger_share, smaller_share, total };

constexpr Misconception added{
    translatable("Did you add the same to both? In a ratio, both are multiplied by the same."),
    translatable("Scales a ratio by adding")};
constexpr Misconception one_block{translatable("That is one block. How many blocks do you need?"),
                                  translatable("Finds one part of a ratio, and stops")};
constexpr Misconception divided_by_one{translatable("How many blocks are there in all? Share among all of them."),
                                       translatable("Divides by one number of the ratio, not their sum")};
constexpr Misconception other_share{translatable("Is that the amount that is asked for? Read the question again."),
                                    translatable("Gives the other share of a ratio")};

// Scaling up, sharing out, and either or the total from one share.
std::string draw(Random& random, int stage) {
  const int first = random.between(2, 5);
  const int second = random.between(2, 7);
  const int asking =
      stage == 1
          ? random.between(equivalent, paint)
          : (stage == 3 && random.one_in(2) ? total : random.between(stage == 2 ? larger_share : paint, smaller_share));
  return std::gcd(first, second) == 1 ? givens(asking, first, second, random.between(2, stage == 3 ? 12 : 8)) : "";
}

bool pose(Posed& posed) {
  const std::int64_t asking = posed.whole(0);
  const std::int64_t first = posed.whole(1);
  const std::int64_t second = posed.whole(2);
  const std::int64_t block = posed.whole(3);
  if (!is_between(asking, equivalent, total) || std::min({first, second, block}) < 1) return false;
  const std::int64_t both = first + second;
  const bool shares = asking == larger_share || asking == smaller_share;
  const std::int64_t known = shares ? both : first;
  std::int64_t wanted = asking == total ? both : second;
  const std::string ratio = line(first, ":", second);
  if (shares) {
    wanted = asking == larger_share ? std::max(first, second) : std::min(first, second);
    posed.asks = asking == larger_share
                     ? sentence("Share {0} in the ratio {1}. What is the bigger share?", both * block, ratio)
                     : sentence("Share {0} in the ratio {1}. What is the smaller share?", both * block, ratio);
    posed.misleads(other_share, (both - wanted) * block);
    posed.misleads(divided_by_one, Rational(both * block, wanted));
  } else if (asking == total) {
    posed.asks = sentence(
        "A necklace has red and blue beads in the ratio {0}. It has {1} red beads. How many beads does it have in all?",
        ratio, first * block);
    posed.misleads(other_share, second * block);
  } else {
    posed.asks = asking == equivalent ? sentence("Make the two ratios the same.")
                                      : sentence(
                                            "Green paint takes {0} cups of blue for every {1} cups of yellow. How many "
                                            "cups of yellow go with {2} cups of blue?",
                                            first, second, first * block);
    if (asking == equivalent) posed.shown = line(ratio, "=", first * block, ":", blank_symbol);
    posed.misleads(added, (first * block) + second - first);
  }
  posed.set_answer(wanted * block);
  posed.lesson = sentence("Draw {0} blocks and {1} blocks. Every block is worth the same, so find one block first.",
                          first, second);
  Bars bars{
      {{shares ? "" : line(first * block), {{first, block, Tone::first}}}, {"", {{second, block, Tone::second}}}}};
  posed.picture = bars;
  if (shares || asking == total) posed.step(sentence("Count all of the blocks."), line(first, "+", second, "=", both));
  posed.step(sentence("Find what one block is worth."), line(known * block, "÷", known, "=", block));
  for (Bars::Row& row : bars.rows) row.runs[0].label = line(block);
  posed.steps.back().picture = bars;
  posed.step(sentence("Take {0} blocks.", wanted), line(wanted, "×", block, "=", posed.value));
  posed.misleads(one_block, block);
  return true;
}

}  // namespace

extern const Skill skill{.id = "ratio",
                         .name = translatable("Ratio"),
                         .place = 600,
                         .grades = "666",
                         .years = "666",
                         .standard = "6.RP.3",
                         .needs = "story-groups frac-of",
                         .example = "2 : 3 = 8 : 12",
                         .draw = draw,
                         .pose_givens = pose};

}  // namespace tallystick::ratio_skill
