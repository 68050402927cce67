#include <algorithm>

#include "learning/skills/parts.h"

namespace tallystick::place_value_skill {
namespace {

using Kind = Expression::Kind;

constexpr Misconception digit_alone{translatable("That is the right digit. What is it worth in its column?"),
                                    translatable("Gives a digit the value of another column")};
constexpr Misconception zero_dropped{
    translatable("Is a column empty? It needs a zero, to keep the other digits in their places."),
    translatable("Leaves out a place-holding zero")};
constexpr Misconception not_regrouped{
    translatable("Add up the parts that you can see. Do they make the whole with your number?"),
    translatable("Gives a digit's usual value when the parts are regrouped")};

// Hundreds, larger numbers with zeros, putting parts together, and parts that are regrouped.
std::string draw(Random& random, int stage) {
  const int digits = stage == 1 || stage == 4 ? 3 : random.between(4, stage == 2 ? 7 : 5);
  std::vector<std::int64_t> parts;
  std::int64_t total = 0;
  for (int place = digits - 1; place >= 0; --place) {
    if (digits == 3 || place == digits - 1 || random.one_in(2))
      total += parts.emplace_back(random.between(stage == 4 ? 2 : 1, 9) * power_of_ten(place).top());
  }
  if (parts.size() != 3) return "";
  std::size_t gap = random.index(parts.size());
  if (stage == 3) {
    if (random.one_in(2)) random.shuffle(parts);
    return line("? =", parts[0], "+", parts[1], "+", parts[2]);
  }
  if (stage == 4) {
    gap = 1 + random.index(2);
    parts[gap - 1] -= gap == 1 ? 100 : 10;
  }
  const auto part = [&](std::size_t place) { return place == gap ? "?" : line(parts[place]); };
  return line(total, "=", part(0), "+", part(1), "+", part(2));
}

bool pose(Posed& posed) {
  if (posed.question.kind != Kind::equals || !posed.value.is_whole() || posed.value == 0) return false;
  const std::size_t split = posed.question.parts[0].parts.empty() ? 1 : 0;
  const Expression& whole = posed.question.parts[1 - split];
  const std::vector<Term> terms = terms_of(posed.question.parts[split]);
  if (!whole.parts.empty() || !whole.number.is_whole() || terms.size() < 3 || terms.size() > 7) return false;
  PlaceChart chart;
  std::string known;
  Rational sum;
  for (const auto& [part, sign] : terms) {
    const Number& number = part->number;
    if (sign != Kind::add || !part->parts.empty() || !number.is_whole() || number.top / unit_of(number.top) > 9)
      return false;
    if (!part->is_number()) continue;
    const auto shares_column = [&](const Number& row) { return unit_of(row.top) == unit_of(number.top); };
    if (std::ranges::any_of(chart.rows, shares_column)) return false;
    chart.rows.push_back(number);
    known = known.empty() ? line(number) : line(known, "+", number);
    sum = sum + number.value();
  }
  posed.lesson = sentence("A digit is worth more in each column to the left. The parts add up to the whole number.");
  const std::int64_t unit = unit_of(posed.value.top());
  const std::int64_t digit = whole.number.top / unit % 10;
  if (posed.value == digit * unit) {
    posed.step(sentence("The missing part is the digit {0}. Each one in its column is worth {1}.", digit, unit),
               line(digit, "×", unit, "=", posed.value));
  } else {
    posed.step(sentence("Add up the parts that you know."), line(known, "=", sum));
    if (whole.is_number()) posed.step(sentence("Find what is missing."), line(whole, "−", sum, "=", posed.value));
  }
  if (whole.is_number()) {
    chart = {{whole.number}, zeros_of(posed.value.top())};
    posed.misleads(not_regrouped, digit * unit);
    for (int shift = -6; shift <= 3; ++shift) posed.misleads(digit_alone, posed.value * power_of_ten(shift));
  } else {
    std::string digits = line(sum);
    for (std::size_t zero = digits.find('0'); zero != std::string::npos; zero = digits.find('0')) {
      digits.erase(zero, 1);
      posed.misleads(zero_dropped, parse_typed_number(digits).value);
    }
  }
  if (chart.rows.size() <= 4) posed.picture = chart;
  return true;
}

}  // namespace

extern const Skill skill{.id = "place-value",
                         .name = translatable("What each digit is worth"),
                         .place = 210,
                         .grades = "2444",
                         .years = "3555",
                         .standard = "2.NBT.3",
                         .needs = "tens-ones",
                         .example = "826 = 800 + ? + 6",
                         .draw = draw,
                         .pose = pose};

}  // namespace tallystick::place_value_skill
