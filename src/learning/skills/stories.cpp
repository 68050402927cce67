#include "learning/skills/stories.h"

#include <algorithm>

#include "learning/skills/fraction_sums.h"
#include "learning/skills/working_through.h"

namespace tallystick {

using Tone = Bars::Tone;

bool Story::tell(Posed& posed, const char* asks) const {
  posed.asks = {asks};
  for (const Number& number : numbers) posed.asks.values.push_back(number.text());
  posed.set_answer(numbers[unknown]);
  return asks != nullptr && std::ranges::all_of(numbers, [](const Number& one) { return Rational() < one.value(); });
}

Bars::Run Story::part(std::size_t place, Tone tone) const {
  return {1, numbers[place].value(), tone, place == unknown ? "?" : numbers[place].text()};
}

std::vector<Bars::Run> Story::groups(std::size_t count, std::size_t size) const {
  Bars::Run each = part(size);
  if (count == unknown) return {each, {1, each.size * (numbers[count].value() - 1), Tone::first, "…"}};
  each.count = numbers[count].top;
  return {each};
}

void Story::draw(Posed& posed, Sentence says, Bars bars, std::size_t rows) {
  for (Bars::Row& row : std::span(bars.rows).subspan(rows)) {
    Rational length;
    for (const Bars::Run& run : row.runs) length = length + (run.size * run.count);
    row.runs = {{1, length}};
  }
  posed.steps.push_back({.says = std::move(says), .picture = std::move(bars)});
}

void Story::solve(Posed& posed, std::string_view pattern) const {
  std::string equation;
  for (const char letter : pattern) {
    const auto place = static_cast<std::size_t>(letter - 'a');
    equation += place >= numbers.size() ? std::string(1, letter) : (place == unknown ? "?" : numbers[place].text());
  }
  auto read = read_question(equation);
  const auto* question = std::get_if<Expression>(&read);
  if (question == nullptr) return;
  posed.step(sentence("Write the story as a number sentence."), question->text());
  Posed sum{question->parts[1].kind == Expression::Kind::gap ? question->parts[0] : *question, 0, posed.value,
            posed.answer};
  if (sum.question.kind == Expression::Kind::equals && posed.answer.has_bar()) {
    // Its one step gives the sum that undoes it, which has steps of its own.
    work_through(sum);
    std::string& undoing = sum.steps.back().line;
    undoing.erase(std::min(undoing.find(" ="), undoing.size()));
    if (const auto own = read_question(undoing); const auto* plain = std::get_if<Expression>(&own))
      sum.question = *plain;
    undoing = line(undoing, "=", blank_symbol);
  }
  if (const std::optional<FractionSum> fractions = FractionSum::of(sum.question)) {
    sum.answer = as_mixed(sum.value);
    fractions->work(sum);
  } else {
    work_through(sum);
  }
  posed.steps.insert(posed.steps.end(), sum.steps.begin(), sum.steps.end());
}

void Story::add_wrong_operations(Posed& posed) const {
  const Rational first = numbers[unknown == 0 ? 1 : 0].value();
  const Rational second = numbers[unknown == 2 ? 1 : 2].value();
  const auto [less, more] = std::minmax(first, second);
  for (const Rational result : {more + less, more - less, more * less, more / less})
    posed.misleads(wrong_operation, result);
}

void Story::teach_parts(Posed& posed, std::string_view pattern) const {
  const Bars bars{{{"", {part(2, Tone::second)}}, {"", {part(0), part(1)}}}};
  posed.lesson = sentence("Two parts make one whole. Is the question about a part, or about the whole?");
  posed.picture = bars;
  draw(posed,
       unknown == 2 ? sentence("Draw a bar for the whole. That is what you have to find.")
                    : sentence("Draw a bar for the whole, which is {0}.", numbers[2]),
       bars, 1);
  draw(posed,
       unknown == 2 ? sentence("Its parts are {0} and {1}.", numbers[0], numbers[1])
                    : sentence("One part is {0}. You have to find the other.", numbers[1 - unknown]),
       bars, 2);
  solve(posed, pattern);
  add_wrong_operations(posed);
}

}  // namespace tallystick
