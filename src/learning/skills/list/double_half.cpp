#include "learning/skills/parts.h"
#include "learning/skills/posing.h"

namespace tallystick::double_half_skill {
namespace {

using Kind = Expression::Kind;
using Tone = Bars::Tone;

constexpr Misconception other_way{
    translatable("Double is twice as many. Half is one of two equal parts. Which do you need?"),
    translatable("Doubles in place of halving, or the reverse")};
constexpr Misconception one_part{translatable("Did you do it to every part of the number?"),
                                 translatable("Doubles or halves only part of the number")};
constexpr Misconception ten_lost{translatable("Was a ten or a hundred left over? That can be halved too."),
                                 translatable("Loses the odd ten in halving")};

constexpr Misconception first_digit{translatable("Which digit did you look at? Only the last one tells you."),
                                    translatable("Judges odd and even by the first digit")};
constexpr Misconception swapped{translatable("An even number makes pairs. An odd number has one left over."),
                                translatable("Mixes up odd and even")};

// To ten, with no carrying, with carrying, and hundreds. The first two have odd and even too.
std::string draw(Random& random, int stage) {
  if (stage <= 2 && random.one_in(4)) {
    std::vector<int> numbers(6);
    for (int& number : numbers) number = stage == 1 ? random.between(2, 20) : random.between(10, 99);
    return givens(random.between(0, 1)) + givens_from(numbers);
  }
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
  if (halves && number <= 20) {
    posed.step(sentence("Which number do you double to make {0}?", number),
               line(number / 2, "+", number / 2, "=", number));
  } else if (rest == 0 || number < 10 || (halves && rest % 2 != 0)) {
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

// What halving leaves over, and the numbers to choose from.
bool pose_odd_or_even(Posed& posed) {
  const std::int64_t left_over = posed.whole(0);
  const auto fits = [&](std::int64_t number) { return number % 2 == left_over; };
  if (!tap_each(posed, 1, fits)) return false;
  posed.asks = left_over == 0 ? sentence("Choose every even number.") : sentence("Choose every odd number.");
  posed.lesson = sentence("An even number makes pairs, with none left over. Its last digit is 0, 2, 4, 6 or 8.");
  const Bars::Run pairs{3, 2, Tone::first, "2"};
  posed.picture = Bars{{{"6", {pairs}}, {"7", {pairs, labelled(1, Tone::second)}}}};
  for (std::size_t place = 1; place < posed.givens.size(); ++place) {
    const std::int64_t number = posed.whole(place);
    if (!fits(number)) continue;
    posed.step(left_over == 0 ? sentence("{0} shares into two equal parts.", number)
                              : sentence("{0} has one left over.", number),
               line(number, "=", number / 2, "+", number / 2) + (left_over == 0 ? "" : " + 1"));
  }
  posed.misleads(swapped, tapped_by(posed, [&](std::int64_t number) { return !fits(number); }));
  posed.misleads(first_digit,
                 tapped_by(posed, [&](std::int64_t number) { return fits(number < 10 ? number : number / 10); }));
  return true;
}

}  // namespace

extern const Skill skill{.id = "double-half",
                         .name = translatable("Doubles and halves"),
                         .place = 160,
                         .grades = "1223",
                         .years = "1234",
                         .standard = "1.OA.6",
                         .needs = "addsub-20 tens-ones",
                         .example = "1/2 of 46",
                         .draw = draw,
                         .pose = pose,
                         .pose_givens = pose_odd_or_even};

}  // namespace tallystick::double_half_skill
