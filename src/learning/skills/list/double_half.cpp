#include "learning/skills/parts.h"
#include "learning/skills/posing.h"

namespace tallystick::double_half_skill {
namespace {

using Kind = Expression::Kind;
using Tone = Bars::Tone;

constexpr Misconception other_way{
    translatable("Double means two of it. Half means one of two equal parts. Which is this?"),
    translatable("Doubles in place of halving, or the reverse")};
constexpr Misconception one_part{translatable("Did you do it to every part of the number?"),
                                 translatable("Doubles or halves only part of the number")};
constexpr Misconception ten_lost{translatable("Was a ten or a hundred left over? That can be halved too."),
                                 translatable("Loses the odd ten in halving")};

// To ten, with no carrying, with carrying, and hundreds.
std::string draw(Random& random, int stage) {
  const int tens = stage == 1 ? 0 : random.between(1, 4);
  const int ones = stage == 1 ? random.between(2, 10) : (stage == 2 ? random.between(1, 4) : random.between(5, 9));
  const int half = ((10 * tens) + ones) * (stage == 4 ? 10 : 1);
  return random.one_in(2) ? line(half, "+", half) : line("1/2 of", 2 * half);
}

bool pose(Posed& posed) {
  const auto sum = two_numbers(posed.question, Kind::add);
  const auto part = two_numbers(posed.question, Kind::of);
  const bool doubles = sum && sum->are_whole() && sum->left == sum->right;
  const bool halves = part && part->left == fraction(1, 2) && part->right.is_whole() && posed.value.is_whole();
  const std::int64_t number = doubles ? sum->left.top : (halves ? part->right.top : 0);
  if (number == 0 || number / unit_of(number) > 100) return false;
  const auto done = [&](std::int64_t piece) {
    return doubles ? line(piece, "+", piece, "=", 2 * piece) : line("1/2 of", piece, "=", piece / 2);
  };
  const Rational factor = doubles ? Rational(2) : Rational(1, 2);
  if (posed.stage > 0)
    posed.asks = doubles ? sentence("What is double {0}?", number) : sentence("What is half of {0}?", number);
  posed.lesson = doubles ? sentence("To double, take the same number twice.")
                         : sentence("To halve, share into two parts that are the same.");
  const Bars::Run whole{1, doubles ? posed.value : number, Tone::second, doubles ? "?" : line(number)};
  const Bars::Run two{2, doubles ? number : posed.value, Tone::first, doubles ? line(number) : "?"};
  posed.picture = Bars{{{"", {whole}}, {"", {two}}}};
  const std::int64_t ten = number > 100 ? 10 * unit_of(number) : 10;
  const std::int64_t rest = number % ten;
  if (rest == 0 || number <= 20 || (halves && rest % 2 != 0)) {
    posed.step(doubles ? sentence("Double {0}.", number) : sentence("Halve {0}.", number), done(number));
  } else {
    posed.step(sentence("Split the number."), line(number, "=", number - rest, "+", rest));
    for (const std::int64_t piece : {number - rest, rest})
      posed.step(doubles ? sentence("Double {0}.", piece) : sentence("Halve {0}.", piece), done(piece));
    posed.step(sentence("Put the parts together."),
               line(factor * (number - rest), "+", factor * rest, "=", posed.value));
    posed.misleads(one_part, (factor * (number - rest)) + rest);
    posed.misleads(one_part, (factor * rest) + (number - rest));
    if (halves && number / ten % 2 == 1) posed.misleads(ten_lost, posed.value - (ten / 2));
  }
  posed.misleads(other_way, Rational(number) / factor);
  if (doubles) posed.inside = as_problem(posed.question);
  return true;
}

}  // namespace

extern const Skill skill{.id = "double-half",
                         .name = translatable("Doubles and halves"),
                         .place = 160,
                         .grade = 1,
                         .year = 1,
                         .standard = "1.OA.6",
                         .needs = "addsub-20 tens-ones",
                         .stages = 4,
                         .example = "1/2 of 46",
                         .keys = "",
                         .draw = draw,
                         .pose = pose};

}  // namespace tallystick::double_half_skill
