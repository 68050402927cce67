#include <cstdlib>

#include "learning/skills/parts.h"

namespace tallystick::sequences_skill {
namespace {

constexpr Misconception by_one{translatable("Did you count in ones? Look at how big each step is."),
                               translatable("Continues a pattern in ones")};
constexpr Misconception wrong_way{translatable("Do the numbers go up or down?"),
                                  translatable("Continues a pattern the wrong way")};

constexpr int length = 5;

// The givens are the first number, the step, and the place of the gap. The stages are 2s, 5s and 10s; those from any
// number and backwards; the other tables; and larger steps.
std::string draw(Random& random, int stage) {
  int step = stage == 1 ? one_of(random, {2, 5, 10}) : one_of(random, {2, 5, 10, 10, 100});
  if (stage == 3) step = one_of(random, {3, 4, 6, 7, 8, 9, 25, 50});
  if (stage == 4) step = one_of(random, {6, 7, 9, 11, 12, 15, 25, 150, 250, 1000});
  int least = step * random.between(stage == 1 ? 0 : 1, stage == 1 ? 6 : 8);
  if (stage == 4 || (stage == 2 && step != 5)) least += random.between(1, step - 1);
  const int gap = stage == 1 ? random.between(3, 4) : random.between(stage == 4 ? 0 : 1, 4);
  return stage > 1 && random.one_in(3) ? givens(least + ((length - 1) * step), -step, gap) : givens(least, step, gap);
}

bool pose(Posed& posed) {
  const std::int64_t step = posed.whole(1);
  const std::int64_t gap = posed.whole(2);
  const auto term = [&](std::int64_t place) { return posed.whole(0) + (place * step); };
  if (step == 0 || !is_between(gap, 0, length - 1) || term(0) < 0 || term(length - 1) < 0) return false;
  posed.set_answer(term(gap));
  posed.asks = sentence("What number is missing?");
  Track track;
  for (int place = 0; place < length; ++place) track.cells.push_back(place == gap ? "?" : line(term(place)));
  posed.figure = track;
  const std::int64_t size = std::abs(step);
  track.hop = (step > 0 ? "+" : "−") + line(size);
  posed.lesson = sentence("Find the step between two numbers that are side by side. Every step is the same.");
  posed.picture = track;
  const std::int64_t pair = gap < 2 ? 3 : 0;
  posed.step(sentence("Find the step."), line(term(pair), step > 0 ? "+" : "−", size, "=", term(pair + 1)));
  const std::int64_t beside = term(gap == 0 ? 1 : gap - 1);
  const std::int64_t way = term(gap) > beside ? 1 : -1;
  posed.step(way > 0 ? sentence("Count on {0}.", size) : sentence("Count back {0}.", size),
             line(beside, way > 0 ? "+" : "−", size, "=", posed.value));
  posed.misleads(by_one, beside + way);
  posed.misleads(wrong_way, beside - (way * size));
  return true;
}

}  // namespace

extern const Skill skill{.id = "sequences",
                         .name = translatable("Count in steps"),
                         .place = 100,
                         .grades = "1234",
                         .years = "1235",
                         .standard = "2.NBT.2",
                         .needs = "count",
                         .example = "35 … 40 … 45",
                         .draw = draw,
                         .pose_givens = pose};

}  // namespace tallystick::sequences_skill
