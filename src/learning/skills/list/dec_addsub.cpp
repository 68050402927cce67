#include <algorithm>
#include <utility>

#include "learning/digits.h"
#include "learning/skills/parts.h"

namespace tallystick::dec_addsub_skill {
namespace {

using Kind = Expression::Kind;

constexpr Misconception right_aligned{
    translatable("Did you line up the last digits? Line up the points, so that ones are under ones."),
    translatable("Lines up the last digits, not the points")};
constexpr Misconception left_aligned{
    translatable("Did you line up the first digits? Line up the points, so that ones are under ones."),
    translatable("Lines up the first digits")};
constexpr Misconception brought_down{
    translatable("Did you just copy a digit down? Write a zero above it, and take it away."),
    translatable("Copies down the digits that have nothing above them")};

// Equal lengths, sums of unequal lengths, differences of them, and with a whole number.
std::string draw(Random& random, int stage) {
  const auto number = [&](int places) {
    const int unit = static_cast<int>(power_of_ten(places).top());
    return decimal(unrounded(random, (unit / 10) + 1, unit * one_of(random, {2, 9, 9, 40})), places);
  };
  const int places = random.between(1, stage == 1 ? 2 : 3);
  const int other = stage == 1 ? places : random.between(1, 3);
  const bool adds = stage == 2 || (stage == 1 && random.one_in(2)) || (stage == 4 && random.one_in(3));
  Number left = stage == 4 ? whole_number(random.between(2, 25)) : number(other);
  Number right = number(places);
  if (adds ? random.one_in(2) : left.value() < right.value() && stage < 4) std::swap(left, right);
  return (stage == 2 || stage == 3) && other == places ? "" : line(left, adds ? "+" : "−", right);
}

void add_wrong_answers(Posed& posed, const TwoNumbers& sum) {
  const auto with = [&](Rational left, Rational right) {
    const Rational result = work_out(posed.question.kind, left, right);
    return result < 0 ? result * -1 : result;
  };
  const auto [left, right] = sum;
  const auto length = [](const Number& number) { return digit_count(number.top / number.bottom) + number.places(); };
  if (left.places() != right.places()) {
    for (const int places : {left.places(), right.places(), left.places() + right.places()})
      posed.misleads(right_aligned, with(left.top, right.top) * power_of_ten(-places));
  }
  for (const int zeros : {0, 1}) {
    const int shift = digit_count(left.top) - digit_count(right.top);
    const int offset = zeros == 0 ? shift + right.places() - left.places()
                                  : length(left) - left.places() - length(right) + right.places();
    posed.misleads(left_aligned, with(left.value(), right.value() * power_of_ten(offset)));
    posed.misleads(left_aligned, with(left.value() * power_of_ten(-offset), right.value()));
  }
  const Rational wholes = with(left.top / left.bottom, right.top / right.bottom);
  const std::int64_t after = with(left.top % left.bottom, right.top % right.bottom).top();
  if (posed.question.kind == Kind::subtract && left.places() < right.places()) {
    const Rational tail(right.top % (right.bottom / left.bottom), right.bottom);
    posed.misleads(brought_down, posed.value + (tail * 2));
  }
  posed.misleads(sides_apart, wholes + after_point(after));
  add_misplaced_points(posed);
}

bool pose(Posed& posed) {
  const bool adds = posed.question.kind == Kind::add;
  const auto sum = two_numbers(posed.question, adds ? Kind::add : Kind::subtract);
  if (!sum || sum->have_bar() || sum->are_whole() || posed.value == 0) return false;
  const int places = std::max(sum->left.places(), sum->right.places());
  const Number left = with_places(sum->left.value(), places);
  const Number right = with_places(sum->right.value(), places);
  if (std::max(left.top, right.top) > largest_operand) return false;
  const Problem digits{adds ? Operation::add : Operation::subtract, static_cast<int>(left.top),
                       static_cast<int>(right.top)};
  posed.lesson = sentence("Line up the points. Then ones meet ones, and tenths meet tenths.");
  posed.picture = PlaceChart{{sum->left, sum->right}};
  for (const Number& number : {sum->left, sum->right}) {
    if (number.places() < places)
      posed.step(sentence("Fill the empty columns with zeros. The number stays the same."),
                 line(number, "=", with_places(number.value(), places)));
  }
  posed.steps.push_back({sentence("Line up the points, and start on the right."), "", ColumnWork{digits, places}});
  if (const Number result = decimal(digits.answer(), places); result != posed.answer)
    posed.step(sentence("A zero on the end of a decimal can be left out."), line(result, "=", posed.answer));
  posed.inside = digits;
  add_wrong_answers(posed, *sum);
  return true;
}

}  // namespace

extern const Skill skill{.id = "dec-addsub",
                         .name = translatable("Add and subtract decimals"),
                         .place = 460,
                         .grades = "5555",
                         .years = "4555",
                         .standard = "5.NBT.7",
                         .needs = "dec-place column-addsub",
                         .example = "9 − 3.45",
                         .keys = ".",
                         .draw = draw,
                         .pose = pose};

}  // namespace tallystick::dec_addsub_skill
