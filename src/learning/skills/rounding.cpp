#include "learning/skills/rounding.h"

namespace tallystick {
namespace {

constexpr Misconception cut_off{translatable("Did you just cut the end off? Look at which number it is nearer to."),
                                translatable("Cuts digits off in place of rounding")};
constexpr Misconception always_up{translatable("Did you go up? Look at which number it is nearer to."),
                                  translatable("Rounds up where it is under halfway")};
constexpr Misconception wrong_place{translatable("Did you round to the right column? Read the question again."),
                                    translatable("Rounds to the wrong place")};

Rational rounded_down(Rational number, Rational unit) {
  const Rational units = number / unit;
  return unit * (units.top() / units.bottom());
}

}  // namespace

Rational rounded(Rational number, Rational unit) { return rounded_down(number + (unit / 2), unit); }

bool pose_rounding(Posed& posed) {
  const Number number = posed.given(0);
  if (!is_between(posed.whole(1), -2, 5) || number.has_bar() || number.is_negative) return false;
  const auto power = static_cast<int>(posed.whole(1));
  const Rational unit = power_of_ten(power);
  const Rational below = rounded_down(number.value(), unit);
  const Rational middle = below + (unit / 2);
  const Rational nearest = rounded(number.value(), unit);
  if (below == number.value()) return false;
  // 2.96 to the nearest tenth is written 3.0.
  const auto written = [&](Rational round) {
    return power < 0 ? decimal((round / unit).top(), -power) : whole_number(round.top());
  };
  posed.set_answer(written(nearest));
  posed.shown = line(number, "≈", blank_symbol);
  posed.lesson = sentence("{0} lies between {1} and {2}. Which is it nearer to? Halfway goes up.", number,
                          written(below), written(below + unit));
  posed.picture = Scale{below, below + unit, 10, 5, {{number.value(), number.text()}}};
  posed.step(sentence("Find the round number on each side."),
             line(written(below), "<", number, "<", written(below + unit)));
  if (middle == number.value()) {
    posed.step(sentence("It is exactly halfway, so go up."));
  } else {
    posed.step(
        nearest == below ? sentence("It is before halfway, so go down.") : sentence("It is past halfway, so go up."),
        line(number, nearest == below ? "<" : ">", middle));
  }
  posed.misleads(cut_off, below);
  posed.misleads(always_up, below + unit);
  for (const int other : {-1, 1}) posed.misleads(wrong_place, rounded(number.value(), power_of_ten(power + other)));
  return true;
}

}  // namespace tallystick
