#include <algorithm>

#include "learning/facts/facts.h"
#include "learning/skills/parts.h"
#include "learning/skills/posing.h"

namespace tallystick::mental_addsub_skill {
namespace {

constexpr Misconception wrong_way{translatable("Did you round up? Check whether to add the extra or take it away."),
                                  translatable("Adjusts the wrong way after rounding")};

// Over a ten, tens and then ones, nearly a ten, and larger numbers.
std::string draw(Random& random, int stage) {
  const bool adds = random.one_in(2);
  int left = unrounded(random, 14, 89);
  int right = stage == 1 ? random.between(3, 9) : (10 * random.between(1, 4)) + random.between(1, 7);
  if (stage == 3) right = (10 * random.between(2, 5)) - random.between(1, 2);
  if (stage == 4 && !adds && random.one_in(2)) {
    const int round = 100 * random.between(1, 9);
    left = round + random.between(1, 6);
    right = round - random.between(1, 6);
  } else if (stage == 4) {
    const int unit = one_of(random, {10, 100});
    left = unit == 10 ? random.between(120, 880) : 100 * unrounded(random, 12, 88);
    right = unit * random.between(3, 9);
  }
  const bool crosses = adds ? (left % 10) + right > 10 : left % 10 < right;
  if ((stage == 1 && !crosses) || (stage < 4 && adds && left + right > 100) || (!adds && left <= right)) return "";
  return line(left, adds ? "+" : "−", right);
}

void count_up(Posed& posed, int from, int to) {
  const int round = from + 10 - (from % 10);
  posed.lesson = sentence("The numbers are close, so count up from the smaller to the larger.");
  posed.picture = NumberLine{.start = from, .jumps = {round - from, to - round}, .end = to};
  posed.step(sentence("Count up to the next ten."), line(from, "+", round - from, "=", round));
  posed.step(sentence("Count on to {0}.", to), line(round, "+", to - round, "=", to));
  posed.step(sentence("Add up the jumps."), line(round - from, "+", to - round, "=", posed.value));
}

void jump(Posed& posed, NumberLine jumps) {
  int reached = jumps.start;
  const auto go = [&](int length, bool goes_back) {
    const int from = std::exchange(reached, reached + (goes_back ? -length : length));
    posed.step(goes_back ? sentence("Count back {0}.", length) : sentence("Count on {0}.", length),
               line(from, goes_back ? "−" : "+", length, "=", reached));
  };
  std::erase(jumps.jumps, 0);
  for (const int length : jumps.jumps) go(length, jumps.goes_back);
  if (jumps.too_far > 0) go(jumps.too_far, !jumps.goes_back);
  posed.picture = std::move(jumps);
}

bool pose(Posed& posed) {
  const std::optional<Problem> sum = as_problem(posed.question);
  if (!sum || !is_additive(sum->operation) || sum->has_blank() || as_fact(*sum)) return false;
  const bool takes = sum->operation == Operation::subtract;
  const auto [less, more] = std::minmax(sum->left, sum->right);
  if (less == 0) return false;
  const auto unit = static_cast<int>(unit_of(less));
  const int to_round = 10 - (less % 10);
  if (takes && less > 20 && less % 10 != 0 && more - less <= 12 && more - less > to_round) {
    count_up(posed, less, more);
  } else if (less / unit < 10) {
    const int past = more / unit % 10 * unit;
    const int first = std::min(less, takes ? past : (10 * unit) - past);
    posed.lesson = unit == 1 && first < less
                       ? sentence("Jump to a round number first. Then jump the rest of the way.")
                       : sentence("Count in steps of {0}. Watch which digits change, and which stay the same.", unit);
    jump(posed, {more, {first, less - first}, takes});
  } else if (more >= 100) {
    return false;
  } else if (to_round <= 2 && (!takes || less + to_round <= more)) {
    posed.lesson = sentence("{0} is nearly {1}. Jump {1}, then jump back the extra.", less, less + to_round);
    jump(posed, {more, {less + to_round}, takes, to_round});
    posed.misleads(wrong_way, posed.value + (takes ? -2 * to_round : 2 * to_round));
  } else {
    posed.lesson = sentence("Jump the tens first, and then the ones.");
    jump(posed, {more, {less - (less % 10), less % 10}, takes});
  }
  posed.inside = sum;
  return true;
}

}  // namespace

extern const Skill skill{.id = "mental-addsub",
                         .name = translatable("Add and subtract in your head"),
                         .place = 140,
                         .grades = "1223",
                         .years = "2233",
                         .standard = "2.NBT.5",
                         .needs = "addsub-20 more-less line",
                         .example = "46 + 29",
                         .draw = draw,
                         .pose = pose};

}  // namespace tallystick::mental_addsub_skill
