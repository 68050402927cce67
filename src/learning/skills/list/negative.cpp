#include <algorithm>
#include <cstdlib>

#include "learning/skills/number_lines.h"

namespace tallystick::negative_skill {
namespace {

// The givens are those of a line, or else one of these and two numbers.
enum Asking : std::uint8_t { change = 3, distance };

constexpr Misconception sign_lost{translatable("Is it above zero or below? A number below zero has a minus sign."),
                                  translatable("Leaves out the minus sign")};
constexpr Misconception zero_skipped{translatable("Did you count zero? It is one of the steps."),
                                     translatable("Skips zero, or counts it twice")};
constexpr Misconception wrong_way{translatable("Which way did you go? More is to the right, and less is to the left."),
                                  translatable("Moves the wrong way below zero")};
constexpr Misconception signs_ignored{translatable("The first number is below zero. Count up from there."),
                                      translatable("Finds a gap as if both numbers were above zero")};

// On a line, counting through zero, and the gap between two numbers.
std::string draw(Random& random, int stage) {
  const int below = -random.between(1, 9);
  if (stage == 1) return line_question(read_or_place(random), whole_number(below), -10, 10, 20);
  const int other = random.one_in(5) ? -random.between(1, 9) : random.between(1, 9);
  if (stage == 3) return below < other ? givens(int{distance}, below, other) : "";
  return random.one_in(2) ? givens(int{change}, other, below) : givens(int{change}, below, other);
}

bool pose(Posed& posed) {
  if (posed.whole(0) < change) {
    const bool is_posed = pose_on_line(posed).has_value();
    posed.misleads(sign_lost, posed.value * -1);
    return is_posed;
  }
  const std::int64_t from = posed.whole(1);
  const std::int64_t to = posed.whole(2);
  const std::int64_t length = std::abs(to - from);
  const bool rises = to > from;
  const bool crosses = from * to < 0;
  if (posed.whole(0) == distance) {
    posed.asks =
        sentence("It was {0} degrees at night, and {1} degrees at noon. How many degrees warmer did it get?", from, to);
    posed.set_answer(length);
    posed.misleads(signs_ignored, crosses ? std::abs(from + to) : -from - to);
  } else {
    posed.asks = rises ? sentence("What is {0} more than {1}?", length, from)
                       : sentence("What is {0} less than {1}?", length, from);
    posed.set_answer(to);
    posed.misleads(sign_lost, -to);
    posed.misleads(wrong_way, (2 * from) - to);
  }
  posed.lesson = crosses ? sentence("The numbers go on below zero. To cross zero, jump to it first.")
                         : sentence("Below zero too, more is to the right and less is to the left.");
  Scale scale{-10, 10, 20, 5, {{from, line(from)}}, {from, to}};
  const auto jump = [&](Sentence says, std::int64_t start, std::int64_t end) {
    posed.step(std::move(says), line(start, rises ? "+" : "−", std::abs(end - start), "=", end));
  };
  if (crosses) {
    scale.stops = {from, 0, to};
    jump(sentence("Jump to zero."), from, 0);
    for (const int out : {1, -1}) posed.misleads(zero_skipped, posed.value + out);
  }
  jump(crosses ? sentence("Jump the rest of the way.") : sentence("Count along the line."), crosses ? 0 : from, to);
  if (posed.whole(0) == distance && crosses)
    posed.step(sentence("Add up the jumps."), line(std::abs(from), "+", std::abs(to), "=", length));
  posed.picture = scale;
  // "1 degrees" would be wrong in every language.
  return length > 1 && (posed.whole(0) == change || (rises && std::min(std::abs(from), std::abs(to)) > 1));
}

}  // namespace

extern const Skill skill{.id = "negative",
                         .name = translatable("Numbers below zero"),
                         .place = 380,
                         .grades = "666",
                         .years = "456",
                         .standard = "6.NS.5",
                         .needs = "line",
                         .example = "2 − 5 = −3",
                         .keys = "-",
                         .draw = draw,
                         .pose_givens = pose};

}  // namespace tallystick::negative_skill
