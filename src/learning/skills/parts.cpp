#include "learning/skills/parts.h"

#include <algorithm>
#include <numeric>

#include "core/typed_number.h"
#include "learning/digits.h"
#include "learning/written/worked_steps.h"

namespace tallystick {

int unrounded(Random& random, int low, int high) {
  const int number = random.between(low, high);
  return number % 10 != 0 ? number : unrounded(random, low, high);
}

Number proper_fraction(Random& random, int bottom) {
  const int top = random.between(1, bottom - 1);
  return std::gcd(top, bottom) == 1 ? fraction(top, bottom) : proper_fraction(random, bottom);
}

int usual_bottom(Random& random) { return one_of(random, {2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 8, 8, 9, 10, 12}); }

std::optional<TwoNumbers> two_numbers(const Expression& question, Expression::Kind kind) {
  if (question.kind != kind || !question.parts[0].is_number() || !question.parts[1].is_number()) return std::nullopt;
  return TwoNumbers{question.parts[0].number, question.parts[1].number};
}

std::optional<TwoNumbers> two_factors(const Expression& question) {
  using Kind = Expression::Kind;
  return two_numbers(question, question.kind == Kind::of ? Kind::of : Kind::multiply);
}

std::vector<Term> terms_of(const Expression& question, bool of_product) {
  using Kind = Expression::Kind;
  const Kind first = of_product ? Kind::multiply : Kind::add;
  if (question.kind != first && question.kind != (of_product ? Kind::divide : Kind::subtract))
    return {{&question, first}};
  const Expression& left = question.parts[0];
  std::vector<Term> terms = left.has_brackets ? std::vector{Term{&left, first}} : terms_of(left, of_product);
  terms.push_back({&question.parts[1], question.kind});
  return terms;
}

bool are_whole_numbers(const std::vector<Term>& terms) {
  return std::ranges::all_of(terms,
                             [](const Term& term) { return term.part->is_number() && term.part->number.is_whole(); });
}

int zeros_of(std::int64_t number) { return number > 0 && number % 10 == 0 ? 1 + zeros_of(number / 10) : 0; }

std::int64_t unit_of(std::int64_t number) { return power_of_ten(zeros_of(number)).top(); }

int tens_in(const Number& number) {
  return number.is_whole() && number.top == unit_of(number.top) && number.top <= 1000 ? zeros_of(number.top) : 0;
}

Rational after_point(std::int64_t digits) { return power_of_ten(-digit_count(digits)) * digits; }

Number with_places(Rational value, int places) { return decimal((value * power_of_ten(places)).top(), places); }

Bars::Row fraction_bar(const Number& number, std::int64_t parts, Bars::Tone tone) {
  const std::int64_t shaded = (number.value() * parts).top();
  const std::int64_t left = shaded == 0 ? parts : (parts - (shaded % parts)) % parts;
  return {
      number.text(), {{shaded, {1, parts}, tone}, {left, {1, parts}}}, number.has_bar() ? parts / number.bottom : 0};
}

Bars::Run labelled(Rational size, Bars::Tone tone, std::int64_t count) { return {count, size, tone, line(size)}; }

Bars shared_out(Rational amount, std::int64_t parts, std::int64_t taken) {
  const Rational part = amount / parts;
  return {{{"", {labelled(amount, Bars::Tone::second)}},
           {"",
            {labelled(part, Bars::Tone::first, taken),
             labelled(part, Bars::Tone::empty, std::max<std::int64_t>(parts - taken, 0))}}}};
}

Squares hundred_square(Rational hundredths) {
  return {.columns = 10, .rows = 10, .whole_columns = 10, .whole_rows = 10, .filled = hundredths};
}

Squares crossed_fractions(const Number& across, const Number& down) {
  const auto room = [](const Number& number) {
    return (number.improper_top() + number.bottom - 1) / number.bottom * number.bottom;
  };
  return {room(across),          room(down),          across.bottom, down.bottom, 0,
          across.improper_top(), down.improper_top(), line(across),  line(down)};
}

PlaceChart moving_digits(const Number& number, int columns) {
  return {.rows = {number, as_decimal(number.value() * power_of_ten(columns))}, .moves = columns};
}

bool is_drawable(const SkillPicture& picture) {
  constexpr std::int64_t most_cells = 72;
  constexpr std::int64_t most_squares = 25;
  constexpr int most_columns = 8;
  if (const auto* bars = std::get_if<Bars>(&picture)) {
    return std::ranges::all_of(bars->rows, [](const Bars::Row& row) {
      std::int64_t cells = 0;
      for (const Bars::Run& run : row.runs)
        cells += run.count >= 0 && Rational() < run.size ? run.count : most_cells + 1;
      return cells > 0 && cells <= most_cells;
    });
  }
  if (const auto* squares = std::get_if<Squares>(&picture)) {
    return std::max({squares->columns, squares->rows, 2 * squares->layers}) <= most_squares &&
           std::min({squares->columns, squares->rows, squares->layers}) > 0 &&
           !(Rational(squares->columns * squares->rows) < squares->filled);
  }
  if (const auto* scale = std::get_if<Scale>(&picture)) {
    const auto is_on = [&](Rational at) { return at.is_defined() && !(at < scale->from) && !(scale->to < at); };
    return scale->from < scale->to && scale->parts > 0 && scale->parts <= most_squares && scale->numbered_every > 0 &&
           std::ranges::all_of(scale->pins, is_on, &Scale::Pin::at) && std::ranges::all_of(scale->stops, is_on);
  }
  if (const auto* blocks = std::get_if<Blocks>(&picture))
    return std::min(blocks->tens, blocks->ones) >= 0 && blocks->tens <= 10 && blocks->ones <= 20;
  if (const auto* pie = std::get_if<Pie>(&picture))
    return pie->parts >= 2 && pie->parts <= most_squares && pie->shaded >= 0 && pie->shaded <= pie->parts;
  const auto* chart = std::get_if<PlaceChart>(&picture);
  return chart == nullptr || (chart->places() <= 4 && chart->whole_digits() <= 7 &&
                              chart->places() + chart->whole_digits() <= most_columns);
}

void work_whole_numbers(Posed& posed, Sentence says, const Problem& problem) {
  if (is_worked_in_columns(problem)) {
    posed.steps.push_back({std::move(says), "", ColumnWork{problem}});
  } else {
    posed.step(std::move(says), line(display_text(problem), "=", problem.answer()));
  }
}

bool tap_each(Posed& posed, std::size_t first, const std::function<bool(std::int64_t)>& fits) {
  constexpr std::size_t most_choices = 8;
  for (std::size_t place = first; place < posed.givens.size(); ++place) {
    if (!is_between(posed.whole(place), 1, 200) || posed.choices.size() == most_choices) return false;
    posed.choices.push_back(line(posed.whole(place)));
  }
  posed.wants_several = true;
  posed.set_answer(tapped_by(posed, fits));
  return posed.value != 0 && posed.value != tapped_by(posed, [](std::int64_t) { return true; });
}

Rational tapped_by(const Posed& posed, const std::function<bool(std::int64_t)>& fits) {
  std::int64_t sum = 0;
  for (std::size_t i = 0; i < posed.choices.size(); ++i)
    sum += fits(parse_typed_number(posed.choices[i]).value) ? std::int64_t{2} << i : 0;
  return sum;
}

std::string givens_from(std::vector<int> numbers) {
  std::ranges::sort(numbers);
  std::string text;
  for (const int number : numbers) text += givens(number);
  // It is then drawn again.
  return std::ranges::adjacent_find(numbers) == numbers.end() ? text : ";?";
}

void add_misplaced_points(Posed& posed) {
  constexpr Misconception misplaced{
      translatable("Is your point in the right place? Think how big the answer should be."),
      translatable("Right digits, with the point in the wrong place")};
  for (const int shift : {1, 2, 3, 4, -1, -2, -3}) posed.misleads(misplaced, posed.value * power_of_ten(shift));
}

}  // namespace tallystick
