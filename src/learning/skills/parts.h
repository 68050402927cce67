// What skills are written with.
#pragma once

#include <concepts>
#include <cstdint>
#include <functional>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "learning/skills/skill.h"

namespace tallystick {

inline std::string line_part(std::string_view text) { return std::string(text); }
inline std::string line_part(const Number& number) { return number.text(); }
inline std::string line_part(const Expression& expression) { return expression.text(); }
inline std::string line_part(Rational value) { return as_decimal(value).text(); }
template <std::integral Whole>
std::string line_part(Whole value) {
  return whole_number(static_cast<std::int64_t>(value)).text();
}

// Its parts, with spaces between. A value is a decimal where it can be.
template <class First, class... Rest>
std::string line(const First& first, const Rest&... rest) {
  std::string text = line_part(first);
  (text.append(" ").append(line_part(rest)), ...);
  return text;
}

// xgettext looks for this call.
template <class... Values>
Sentence sentence(const char* english, const Values&... values) {
  return {english, {line_part(values)...}};
}

// What `draw` gives for a question that is no calculation.
template <class... Values>
std::string givens(const Values&... values) {
  std::string text;
  (text.append(";").append(line_part(values)), ...);
  return text;
}

template <class Item>
Item one_of(Random& random, std::initializer_list<Item> items) {
  return items.begin()[random.index(items.size())];
}

constexpr bool is_between(std::int64_t number, std::int64_t low, std::int64_t high) {
  return number >= low && number <= high;
}

// From `low` to `high`, and not ending in 0.
int unrounded(Random& random, int low, int high);
// Under 1, in lowest terms.
Number proper_fraction(Random& random, int bottom);
// One of the denominators that children meet: 2 to 12, and mostly not 7, 9 or 11.
int usual_bottom(Random& random);

struct TwoNumbers {
  Number left;
  Number right;

  [[nodiscard]] bool are_whole() const { return left.is_whole() && right.is_whole(); }
  [[nodiscard]] bool have_bar() const { return left.has_bar() || right.has_bar(); }
};
// Where that is all that the question is.
std::optional<TwoNumbers> two_numbers(const Expression& question, Expression::Kind kind);
// The same, with × or `of` between them.
std::optional<TwoNumbers> two_factors(const Expression& question);

struct Term {
  const Expression* part = nullptr;
  // The sign before it. The first has that of the chain.
  Expression::Kind sign = Expression::Kind::add;
};
// What is added and taken away, or else multiplied and divided, from the left. A part in brackets is one term.
std::vector<Term> terms_of(const Expression& question, bool of_product = false);
bool are_whole_numbers(const std::vector<Term>& terms);

// The zeros that a whole number above 0 ends in.
int zeros_of(std::int64_t number);
// 1 with that many zeros: 100 for 4300.
std::int64_t unit_of(std::int64_t number);
// The power, for 10, 100 and 1000, and otherwise 0.
int tens_in(const Number& number);
// 0.25 for 25.
Rational after_point(std::int64_t digits);
// 2.50 for 2.5 and two places. The value needs no more than those.
Number with_places(Rational value, int places);

// The number in whole bars of `parts` each. Where that is finer than its own denominator, the first cuts are heavier.
Bars::Row fraction_bar(const Number& number, std::int64_t parts, Bars::Tone tone = Bars::Tone::first);
// One part of a bar, with its size on it.
Bars::Run labelled(Rational size, Bars::Tone tone = Bars::Tone::first, std::int64_t count = 1);
// An amount, over the same cut into equal parts, some of which are taken.
Bars shared_out(Rational amount, std::int64_t parts, std::int64_t taken);
// So many of a hundred squares.
Squares hundred_square(Rational hundredths);
// One is shaded across, and the other down.
Squares crossed_fractions(const Number& across, const Number& down);
// Arrows take the number's digits so many columns to the left.
PlaceChart moving_digits(const Number& number, int columns);
// False where its parts would be too fine to see.
bool is_drawable(const SkillPicture& picture);

// One step, which has the working grid where the problem needs it.
void work_whole_numbers(Posed& posed, Sentence says, const Problem& problem);

// The givens from `first` on are the choices, and each that fits is to be tapped. False unless some fit and some do
// not.
bool tap_each(Posed& posed, std::size_t first, const std::function<bool(std::int64_t)>& fits);
// What a child would answer who tapped by that rule.
Rational tapped_by(const Posed& posed, const std::function<bool(std::int64_t)>& fits);
// Different numbers as givens, from the least.
std::string givens_from(std::vector<int> numbers);

inline constexpr Misconception sides_apart{
    translatable("Did you work out each side of the point separately? Ten tenths make one whole."),
    translatable("Treats each side of the point as its own whole number")};
// Its right digits, with the point somewhere else.
void add_misplaced_points(Posed& posed);

}  // namespace tallystick
