#include <utility>

#include "learning/skills/fraction_sums.h"
#include "learning/skills/parts.h"

namespace tallystick::frac_times_whole_skill {
namespace {

using Tone = Bars::Tone;

constexpr Misconception both_scaled{
    translatable("Did you multiply the bottom too? The parts stay the same size. There are just more of them."),
    translatable("Multiplies top and bottom by the whole number")};
constexpr Misconception bottom_scaled{translatable("Which number counts the parts? That is the one to multiply."),
                                      translatable("Multiplies the bottom by the whole number")};
constexpr Misconception one_part{translatable("A mixed number has two parts. Did you multiply both?"),
                                 translatable("Multiplies only one part of a mixed number")};

// One part, several parts, mixed numbers, and large numbers.
std::string draw(Random& random, int stage) {
  const int bottom = stage == 3 ? random.between(2, 5) : usual_bottom(random);
  const Number part = stage == 1 ? fraction(1, bottom) : proper_fraction(random, bottom);
  const bool is_mixed = stage == 3 || (stage == 4 && bottom <= 4 && random.one_in(2));
  const Number number = is_mixed ? mixed_number(stage == 3 ? random.between(1, 2) : 1, part.top, bottom) : part;
  const int times = stage == 4 ? bottom * one_of(random, {8, 10, 12, 20, 30}) : random.between(2, stage == 3 ? 4 : 6);
  if (stage == 2 && part.top == 1) return "";
  return random.one_in(2) ? line(times, "×", number) : line(number, "×", times);
}

Bars repeated(const Number& number, std::int64_t times) {
  const Rational size(1, number.bottom);
  const std::int64_t each = number.improper_top();
  Bars::Row row;
  for (std::int64_t time = 0; time < times; ++time)
    row.runs.push_back({each, size, time % 2 == 0 ? Tone::first : Tone::second});
  row.runs.push_back({(number.bottom - (each * times % number.bottom)) % number.bottom, size});
  return {{row}, true};
}

bool pose(Posed& posed) {
  auto sum = two_factors(posed.question);
  if (sum && sum->left.is_whole()) std::swap(sum->left, sum->right);
  if (!sum || !sum->left.has_bar() || !sum->right.is_whole() || sum->left.top == 0 || posed.value == 0) return false;
  const Number number = sum->left;
  const Number part = fraction(number.top, number.bottom);
  const std::int64_t times = sum->right.top;
  const bool shares = times % part.bottom == 0 && times > 6;
  Number reached = fraction(part.top * times, part.bottom);
  if (number.is_mixed())
    posed.step(sentence("Multiply the wholes."), line(number.whole, "×", times, "=", number.whole * times));
  if (shares) {
    posed.lesson = sentence("Multiplying by {0} is the same as finding {0} of the number.", part);
    posed.picture = shared_out(times, part.bottom, number.improper_top());
    reached = whole_number(times / part.bottom * part.top);
    posed.step(sentence("Find one part."), line(times, "÷", part.bottom, "=", times / part.bottom));
    if (part.top > 1)
      posed.step(sentence("Take {0} of those parts.", part.top),
                 line(times / part.bottom, "×", part.top, "=", reached));
  } else {
    posed.lesson =
        sentence("Lay {0} down {1} times. The parts stay the same size, and there are more of them.", number, times);
    if (times <= 12) posed.picture = repeated(number, times);
    posed.step(sentence("Multiply the top, and keep the bottom."), line(part, "×", times, "=", reached));
  }
  if (number.is_mixed()) {
    if (reached != as_mixed(reached.value()) && reached.top >= reached.bottom)
      posed.step(sentence("Make as many wholes as you can."), line(reached, "=", as_mixed(reached.value())));
    posed.step(sentence("Put the parts together."),
               line(number.whole * times, "+", as_mixed(reached.value()), "=", posed.answer));
    posed.misleads(one_part, part.value() + (number.whole * times));
    posed.misleads(one_part, reached.value() + number.whole);
  } else {
    tidy_fraction(posed, reached);
  }
  posed.misleads(both_scaled, number.value());
  posed.misleads(bottom_scaled, number.value() / times);
  return true;
}

}  // namespace

extern const Skill skill{.id = "frac-times-whole",
                         .name = translatable("A fraction times a whole number"),
                         .place = 480,
                         .grades = "4455",
                         .years = "5556",
                         .standard = "4.NF.4",
                         .needs = "frac-addsub-like mixed",
                         .example = "3 × 2/5",
                         .keys = "/ ",
                         .draw = draw,
                         .pose = pose};

}  // namespace tallystick::frac_times_whole_skill
