#include "learning/skills/comparing.h"

#include <algorithm>

namespace tallystick {
namespace {

Comparing form_of(const Posed& posed) { return static_cast<Comparing>(posed.whole(0)); }

// A position among the choices, or 0 where two share the place that is asked for.
std::int64_t choice_for(const Posed& posed, const std::function<Rational(const Number&)>& size_of) {
  std::vector<Rational> sizes;
  for (const Number& number : std::span(posed.givens).subspan(1))
    sizes.push_back(size_of(number) * (form_of(posed) == Comparing::least ? -1 : 1));
  if (form_of(posed) == Comparing::sign) return sizes[0] < sizes[1] ? 1 : (sizes[0] == sizes[1] ? 2 : 3);
  const auto most = std::max_element(sizes.begin(), sizes.end());
  return std::ranges::count(sizes, *most) == 1 ? most - sizes.begin() + 1 : 0;
}

}  // namespace

std::string comparison_of(Random& random, std::vector<Number> numbers) {
  random.shuffle(numbers);
  std::string text = givens(numbers.size() == 2 ? 0 : random.between(1, 2));
  for (const Number& number : numbers) text += givens(number);
  return text;
}

std::vector<Number> pose_comparison(Posed& posed) {
  std::vector numbers(posed.givens.begin() + 1, posed.givens.end());
  const auto is_positive = [](const Number& number) { return Rational() < number.value(); };
  if (!is_between(posed.whole(0), 0, 2) || numbers.size() != (form_of(posed) == Comparing::sign ? 2 : 3) ||
      !std::ranges::all_of(numbers, is_positive))
    return {};
  if (form_of(posed) == Comparing::sign) {
    posed.asks = sentence("Which sign goes between {0} and {1}?", numbers[0], numbers[1]);
    posed.shown = line(numbers[0], blank_symbol, numbers[1]);
    posed.choices = {"<", "=", ">"};
  } else {
    posed.asks = form_of(posed) == Comparing::greatest ? sentence("Choose the biggest number.")
                                                       : sentence("Choose the smallest number.");
    for (const Number& number : numbers) {
      if (std::ranges::count(numbers, number.value(), &Number::value) > 1) return {};
      posed.choices.push_back(number.text());
    }
  }
  posed.set_answer(choice_for(posed, &Number::value));
  return numbers;
}

void misleads_by(Posed& posed, Misconception cause, const std::function<Rational(const Number&)>& seems) {
  if (const std::int64_t choice = choice_for(posed, seems)) posed.misleads(cause, choice);
}

void put_in_order(Posed& posed, Sentence says, std::vector<Number> alike) {
  if (form_of(posed) == Comparing::sign) {
    const std::string sign = posed.choices[static_cast<std::size_t>(posed.answer.top) - 1];
    posed.step(std::move(says), line(alike[0], sign, alike[1]));
    if (sign != "=")
      posed.step(sentence("The open end of the sign faces the bigger number."),
                 line(posed.given(1), sign, posed.given(2)));
    return;
  }
  std::ranges::sort(alike, [](const Number& one, const Number& other) { return one.value() < other.value(); });
  posed.step(std::move(says), line(alike[0], "<", alike[1], "<", alike[2]));
}

void compare_by_columns(Posed& posed, const std::vector<Number>& numbers) {
  const int places = PlaceChart{numbers}.places();
  PlaceChart chart;
  for (const Number& number : numbers) {
    chart.rows.push_back(with_places(number.value(), places));
    if (number != chart.rows.back())
      posed.step(sentence("Zeros on the end of a decimal change nothing, so make them the same length."),
                 line(number, "=", chart.rows.back()));
  }
  for (int place = chart.whole_digits() + places - 1; place >= 0 && !chart.marked; --place) {
    const auto start = [&](const Number& row) { return row.top / power_of_ten(place).top(); };
    if (std::ranges::any_of(chart.rows, [&](const Number& row) { return start(row) != start(chart.rows[0]); }))
      chart.marked = place - places;
  }
  if (const int place = chart.marked.value_or(0) + places; chart.marked && numbers.size() == 2) {
    const auto digit = [&](std::size_t row) { return chart.rows[row].top / power_of_ten(place).top() % 10; };
    posed.step(sentence("Go from the left, to the first column where the digits differ."),
               line(digit(0), digit(0) < digit(1) ? "<" : ">", digit(1)));
  }
  posed.lesson =
      sentence("Put the digits in their columns, and start from the left. The first column that differs decides.");
  put_in_order(posed,
               chart.marked && numbers.size() == 2 ? sentence("That column decides.")
                                                   : sentence("Compare the columns from the left."),
               chart.rows);
  posed.picture = std::move(chart);
}

Bars fraction_wall(const std::vector<Number>& numbers) {
  Bars bars{.has_wholes = true};
  for (const Number& number : numbers)
    bars.rows.push_back(
        fraction_bar(number, number.bottom, bars.rows.size() == 1 ? Bars::Tone::second : Bars::Tone::first));
  return bars;
}

}  // namespace tallystick
