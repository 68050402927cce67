#include "learning/skills/fraction_sums.h"

#include <cstdlib>
#include <numeric>

namespace tallystick {
namespace {

using Kind = Expression::Kind;

constexpr Misconception across{
    translatable("Did you add or take away the bottom numbers too? They only say how big the parts are."),
    translatable("Adds or subtracts the tops and the bottoms")};
constexpr Misconception tops_not_scaled{
    translatable("When you change the bottom of a fraction, did you change its top too?"),
    translatable("Finds a common denominator and leaves the tops alone")};
constexpr Misconception one_bottom_kept{
    translatable("Are the parts the same size? Make the bottom numbers the same first."),
    translatable("Works on the tops and keeps one of two unlike bottoms")};
constexpr Misconception smaller_fraction_from_larger{
    translatable("Did you swap the two fractions round? Break up one whole, so that you have enough."),
    translatable("Takes the smaller fraction part from the larger")};
constexpr Misconception whole_not_paid{
    translatable("When you break up a whole, there is one whole fewer. Did you count that?"),
    translatable("Breaks up a whole and keeps it too")};
constexpr Misconception wholes_lost{translatable("Did you forget the whole numbers?"),
                                    translatable("Leaves out the whole numbers")};

// A term in wholes, and in parts of the common size.
struct Amount {
  std::int64_t sign = 1;
  std::int64_t wholes = 0;
  std::int64_t parts = 0;
};

std::vector<Amount> amounts_of(const FractionSum& sum) {
  std::vector<Amount> amounts;
  for (const auto& [part, sign] : sum.terms) {
    const Number& number = part->number;
    const bool is_in_parts = number.has_bar() || !sum.has_wholes;
    amounts.push_back({sign == Kind::add ? 1 : -1, is_in_parts ? number.whole : number.top,
                       is_in_parts ? number.top * (sum.bottom / number.bottom) : 0});
  }
  return amounts;
}

std::string line_of(const std::vector<Amount>& amounts, std::int64_t bottom) {
  std::string text;
  for (const auto& [sign, wholes, parts] : amounts) {
    const Number number = mixed_number(wholes, parts, bottom);
    text = text.empty() ? number.text() : line(text, sign > 0 ? "+" : "−", number);
  }
  return text;
}

Amount total_of(const std::vector<Amount>& amounts) {
  Amount total;
  for (const auto& [sign, wholes, parts] : amounts) {
    total.wholes += sign * wholes;
    total.parts += sign * parts;
  }
  return total;
}

void add_wrong_answers(Posed& posed, const FractionSum& sum) {
  const Amount total = total_of(amounts_of(sum));
  std::int64_t tops = 0;
  std::int64_t bottoms = 0;
  std::int64_t product = 1;
  for (const auto& [part, sign] : sum.terms) {
    if (!part->number.has_bar() && sum.has_wholes) continue;
    tops += sign == Kind::add ? part->number.top : -part->number.top;
    bottoms += sign == Kind::add ? part->number.bottom : -part->number.bottom;
    product *= part->number.bottom;
  }
  const auto over = [&](std::int64_t bottom) { return Rational(std::abs(tops), std::abs(bottom)) + total.wholes; };
  if (total.parts < 0) {
    posed.misleads(smaller_fraction_from_larger, Rational(-total.parts, sum.bottom) + total.wholes);
    posed.misleads(whole_not_paid, posed.value + 1);
  }
  posed.misleads(across, over(bottoms));
  if (bottoms == 0) {
    // Some write the 0, and some leave it out.
    posed.misleads(across, mixed_number(std::abs(total.wholes), std::abs(tops), 0));
    posed.misleads(across, over(1));
  }
  if (!sum.has_like_bottoms) {
    for (const Term& term : sum.terms) {
      if (term.part->number.has_bar()) posed.misleads(one_bottom_kept, over(term.part->number.bottom));
    }
    for (const std::int64_t bottom : {sum.bottom, product}) posed.misleads(tops_not_scaled, over(bottom));
  }
  if (sum.has_wholes) posed.misleads(wholes_lost, Rational(std::abs(total.parts), sum.bottom));
}

}  // namespace

std::optional<FractionSum> FractionSum::of(const Expression& question) {
  FractionSum sum{terms_of(question)};
  std::int64_t last_bottom = 0;
  for (const Term& term : sum.terms) {
    const Number& number = term.part->number;
    if (!term.part->is_number() || number.is_decimal() || sum.terms.size() > 3) return std::nullopt;
    sum.has_wholes = sum.has_wholes || number.is_mixed() || (number.is_whole() && number.top != 1);
    if (!number.has_bar()) continue;
    sum.has_like_bottoms = sum.has_like_bottoms && (last_bottom == 0 || last_bottom == number.bottom);
    sum.bottom = std::lcm(sum.bottom, last_bottom = number.bottom);
  }
  return sum.terms.size() > 1 && last_bottom > 1 ? std::optional(sum) : std::nullopt;
}

void FractionSum::work(Posed& posed) const {
  Bars bars{.has_wholes = true};
  for (const auto& [part, sign] : terms) {
    const Bars::Tone added = bars.rows.empty() ? Bars::Tone::first : Bars::Tone::second;
    bars.rows.push_back(fraction_bar(part->number, bottom, sign == Kind::add ? added : Bars::Tone::gone));
    if (sign != Kind::add) bars.rows.back().caption.insert(0, "− ");
  }
  posed.picture = bars;

  std::vector<Amount> amounts = amounts_of(*this);
  for (std::size_t i = 0; i < terms.size(); ++i) {
    const Number& number = terms[i].part->number;
    const Number cut = mixed_number(amounts[i].wholes, amounts[i].parts, bottom);
    if (cut == number || number.top == 0) continue;
    posed.step(number.has_bar() ? sentence("To make the bottom {0}, multiply the top and the bottom by {1}.", bottom,
                                           bottom / number.bottom)
                                : sentence("Cut the whole into {0} parts.", bottom),
               line(number, "=", cut));
  }
  for (Amount& amount : amounts) {
    const std::int64_t broken = std::min(amount.wholes, (bottom - 1 - total_of(amounts).parts) / bottom);
    if (amount.sign < 0 || broken <= 0) continue;
    const Number before = mixed_number(amount.wholes, amount.parts, bottom);
    amount = {1, amount.wholes - broken, amount.parts + (broken * bottom)};
    posed.step(sentence("There are too few parts to take from, so break up a whole."),
               line(before, "=", mixed_number(amount.wholes, amount.parts, bottom)));
  }
  Amount total = total_of(amounts);
  // As in 7/4 − 1 1/4.
  if (total.wholes < 0) total = {1, 0, total.parts + (total.wholes * bottom)};
  const Number reached = mixed_number(total.wholes, total.parts, bottom);
  posed.step(has_wholes ? sentence("Work out the wholes, and then the parts.")
                        : sentence("The parts are the same size. Work out the tops, and keep the bottom."),
             line(line_of(amounts, bottom), "=", reached));
  tidy_fraction(posed, reached);
  add_wrong_answers(posed, *this);
}

void tidy_fraction(Posed& posed, const Number& reached) {
  if (reached == posed.answer) return;
  posed.step(reached.top >= reached.bottom ? sentence("Make as many wholes as you can.")
                                           : sentence("Write it in its simplest form."),
             line(reached, "=", posed.answer));
}

}  // namespace tallystick
