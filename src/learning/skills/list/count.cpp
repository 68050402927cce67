#include "learning/skills/parts.h"

namespace tallystick::count_skill {
namespace {

// The givens are one of these, and a number.
enum Asking : std::uint8_t { how_many, one_more, one_less, count_on, count_back };

constexpr Misconception miscounted{translatable("Nearly. Touch each one once as you count."),
                                   translatable("Miscounts objects by one")};
constexpr Misconception wrong_way{translatable("Did you count the wrong way? Count on for more, back for less."),
                                  translatable("Counts the wrong way")};
constexpr Misconception wrong_ten{translatable("Which ten comes next? Count in tens to check."),
                                  translatable("Goes to the wrong ten when counting")};

// Counters to 10, to 20, one more or less to 100, and a gap in the count.
std::string draw(Random& random, int stage) {
  if (stage == 1 && random.one_in(3)) return givens(int{one_more}, random.between(1, 9));
  if (stage == 1) return givens(int{how_many}, random.between(2, 10));
  const int asking =
      stage == 4 ? random.between(count_on, count_back) : random.between(stage == 2 ? how_many : one_more, one_less);
  if (stage == 2) return givens(asking, random.between(asking == how_many ? 11 : 4, 19));
  // Half of them cross a ten.
  const int ten = 10 * random.between(2, stage == 4 ? 11 : 9);
  return givens(
      asking, random.one_in(2) ? ten - (asking == one_more || asking == count_on ? 1 : 0) : ten + random.between(1, 8));
}

bool pose_counters(Posed& posed, std::int64_t count) {
  posed.set_answer(count);
  posed.asks = sentence("How many counters are there?");
  posed.figure = Blocks{0, count};
  posed.lesson = sentence("Say one number for each counter. The last number tells you how many.");
  posed.picture = Blocks{0, count, true};
  const std::int64_t full = count > 10 ? 10 : 5;
  if (count > full) {
    posed.step(count > 10 ? sentence("A full frame is 10. Count on from there.")
                          : sentence("A full row is 5. Count on from there."),
               line(full, "+", count - full, "=", count));
  } else {
    posed.step(sentence("Count along the row."));
  }
  for (const int out : {1, -1}) posed.misleads(miscounted, count + out);
  return count > 0;
}

bool pose(Posed& posed) {
  const std::int64_t asking = posed.whole(0);
  const std::int64_t number = posed.whole(1);
  if (asking == how_many) return pose_counters(posed, number);
  const bool is_gap = asking == count_on || asking == count_back;
  if (!is_between(asking, one_more, count_back) || number < (is_gap ? 3 : 1)) return false;
  const std::int64_t way = asking == one_more || asking == count_on ? 1 : -1;
  posed.set_answer(number + way);
  Track track{{line(number - way), line(number), "?"}, way > 0 ? "+1" : "−1"};
  if (is_gap) {
    track.cells.insert(track.cells.begin(), line(number - (2 * way)));
    posed.asks = sentence("What number comes next?");
    posed.figure = Track{track.cells};
  } else {
    posed.asks =
        way > 0 ? sentence("What is one more than {0}?", number) : sentence("What is one less than {0}?", number);
  }
  posed.lesson = way > 0 ? sentence("Count on. One more is the next number that you say.")
                         : sentence("Count back. One less is the number just before.");
  posed.picture = track;
  posed.step(way > 0 ? sentence("Count on {0}.", 1) : sentence("Count back {0}.", 1),
             line(number, way > 0 ? "+" : "−", "1 =", posed.value));
  posed.misleads(wrong_way, number - way);
  if (number / 10 == (number + way) / 10) return true;
  for (const int out : {10, -10}) posed.misleads(wrong_ten, posed.value + out);
  return true;
}

}  // namespace

extern const Skill skill{.id = "count",
                         .name = translatable("Counting, one more and one less"),
                         .place = 10,
                         .grades = "0001",
                         .years = "1111",
                         .standard = "K.CC.2",
                         .example = "7 … 8 … 9",
                         .draw = draw,
                         .pose_givens = pose};

}  // namespace tallystick::count_skill
