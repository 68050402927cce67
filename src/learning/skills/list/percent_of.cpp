#include "learning/skills/parts.h"

namespace tallystick::percent_of_skill {
namespace {

using Kind = Expression::Kind;
using Tone = Bars::Tone;

constexpr Misconception divided{translatable("Did you divide by the percentage? That works only for ten per cent."),
                                translatable("Divides the amount by the percentage")};
constexpr Misconception stopped{translatable("That is a good first step. How many of those do you need?"),
                                translatable("Finds 10% or 1%, and stops")};
constexpr Misconception the_rest{translatable("Is that the part that is asked for, or what is left?"),
                                 translatable("Gives the part that is left")};
constexpr Misconception subtracted{
    translatable("Did you take the percentage away? It is a part of the amount, out of 100."),
    translatable("Takes the percentage away as a number")};

// Halves, quarters and a tenth; tens and fives; any whole percentage; and answers that are not whole.
std::string draw(Random& random, int stage) {
  int percent = stage == 1 ? one_of(random, {50, 50, 25, 25, 10, 10, 75}) : 5 * random.between(1, 19);
  if (stage >= 3 && (stage == 3 || random.one_in(3)))
    percent = one_of(random, {1, 2, 3, 7, 11, 12, 21, 28, 36, 42, 51, 99});
  const int amount =
      stage == 4 ? unrounded(random, 12, 96) : (stage == 3 ? 50 : 20) * random.between(2, stage == 1 ? 20 : 45);
  return (percent * amount % 100 == 0) == (stage < 4) ? line(line(percent) + "%", "of", amount) : "";
}

bool pose(Posed& posed) {
  const Expression& question = posed.question;
  const bool is_product = question.kind == Kind::of || question.kind == Kind::multiply;
  if (!is_product || posed.value == 0) return false;
  const std::size_t place = question.parts[0].kind == Kind::percent ? 0 : 1;
  const Expression& share = question.parts[place];
  const Expression& whole = question.parts[1 - place];
  if (share.kind != Kind::percent || !share.parts[0].is_number() || !whole.is_number() || whole.number.has_bar())
    return false;
  const Rational percent = share.parts[0].answer();
  const Rational amount = whole.answer();
  const auto of_amount = [&](Rational part) { return line(line(part) + "%", "of", amount); };
  const auto take = [&](Rational part, std::int64_t unit) {
    posed.step(sentence("To find {0}, divide by {1}.", line(unit) + "%", 100 / unit),
               line(of_amount(unit), "=", amount * unit / 100));
    if (part != unit)
      posed.step(sentence("Multiply by {0}, to find {1}.", part / unit, line(part) + "%"),
                 line(amount * unit / 100, "×", part / unit, "=", amount * part / 100));
  };
  const std::int64_t unit = percent == 50 ? 50 : (percent == 25 || percent == 75 ? 25 : 10);
  const Rational ones = percent.is_whole() ? percent.top() % unit : percent;
  const Rational tens = percent - ones;
  posed.lesson = sentence("The whole amount is 100%. Each part of this bar is {0}.", line(unit) + "%");
  Bars bars = shared_out(amount, 100 / unit, (tens / unit).top());
  if (std::vector<Bars::Run>& runs = bars.rows[1].runs; ones != 0 && ones < unit) {
    --runs[1].count;
    runs.insert(runs.begin() + 1, {{1, amount * ones / 100, Tone::first}, {1, amount * (Rational(unit) - ones) / 100}});
  }
  bars.rows[0].caption = "100%";
  bars.rows[1].caption = share.text();
  if (ones < unit) posed.picture = bars;
  if (ones != 0 && ones != 5 && percent.is_whole()) {
    posed.lesson = sentence("The whole square is {0}. Each column is 10% of it, and each small square is 1%.", amount);
    posed.picture = hundred_square(percent);
  }
  if (tens != 0) take(tens, unit);
  if (ones == 5) {
    if (tens == 0) take(unit, unit);
    posed.step(sentence("5% is half of 10%."), line(amount / 10, "÷ 2 =", amount / 20));
  } else if (ones != 0) {
    take(ones, 1);
  }
  if (tens != 0 && ones != 0)
    posed.step(sentence("Put the parts together."),
               line(amount * tens / 100, "+", amount * ones / 100, "=", posed.answer));
  posed.misleads(divided, amount / percent);
  for (const int first : {10, 1}) {
    if (Rational(first) < percent && percent != 10) posed.misleads(stopped, amount * first / 100);
  }
  posed.misleads(the_rest, amount - posed.value);
  posed.misleads(subtracted, amount - percent);
  add_misplaced_points(posed);
  return true;
}

}  // namespace

extern const Skill skill{.id = "percent-of",
                         .name = translatable("A percentage of an amount"),
                         .place = 580,
                         .grades = "6666",
                         .years = "5666",
                         .standard = "6.RP.3",
                         .needs = "fdp frac-of shift",
                         .example = "35% of 320",
                         .keys = ".",
                         .draw = draw,
                         .pose = pose};

}  // namespace tallystick::percent_of_skill
