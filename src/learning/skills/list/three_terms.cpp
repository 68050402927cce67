#include "learning/skills/parts.h"

namespace tallystick::three_terms_skill {
namespace {

using Kind = Expression::Kind;
using Tone = Bars::Tone;

constexpr Misconception one_left_out{translatable("Did you use all three numbers?"),
                                     translatable("Leaves out one of three numbers")};
constexpr Misconception last_added{translatable("Did you add one of them? Look at both signs."),
                                   translatable("Multiplies two of three numbers, and adds the other")};

std::string draw(Random& random, int stage) {
  const int first = stage == 1 ? random.between(1, 9) : unrounded(random, 11, 69);
  std::vector numbers{first, 10 - (first % 10) + (stage == 1 ? 0 : 10 * random.between(1, 2)),
                      stage == 1 ? random.between(2, 9) : unrounded(random, 11, 29)};
  if (stage == 3) numbers = {5, one_of(random, {2, 2, 4, 4, 6, 8}), one_of(random, {3, 6, 7, 8, 9})};
  random.shuffle(numbers);
  const char* sign = stage == 3 ? "×" : "+";
  return line(numbers[0], sign, numbers[1], sign, numbers[2]);
}

bool pose(Posed& posed) {
  const Kind kind = posed.question.kind;
  const bool multiplies = kind == Kind::multiply;
  const std::vector<Term> terms = terms_of(posed.question, multiplies);
  if (terms.size() != 3 || !are_whole_numbers(terms) || terms[1].sign != kind || (!multiplies && kind != Kind::add))
    return false;
  const auto number = [&](std::size_t place) { return terms[place % 3].part->answer(); };
  const auto pair_without = [&](std::size_t last) { return work_out(kind, number(last + 1), number(last + 2)); };
  std::size_t last = 2;
  for (const std::size_t other : {1U, 0U}) {
    if (zeros_of(pair_without(other).top()) > zeros_of(pair_without(last).top())) last = other;
  }
  const char* sign = multiplies ? "×" : "+";
  const Rational left = number(last == 0 ? 1 : 0);
  const Rational right = number(last == 2 ? 1 : 2);
  const Rational pair = pair_without(last);
  posed.lesson =
      multiplies ? sentence("You can multiply in any order, so start with an easy pair. Here are {0} layers of {1}.",
                            number(last), line(left, sign, right))
                 : sentence("You can add in any order. Look for a pair that makes a round number.");
  if (multiplies) {
    posed.picture =
        Squares{left.top(), right.top(), 1, 1, 0, left.top(), right.top(), line(left), line(right), number(last).top()};
  } else {
    const Bars::Run rest = labelled(number(last), Tone::second);
    posed.picture = Bars{{{"", {labelled(left), labelled(right), rest}}, {"", {labelled(pair), rest}}}};
  }
  posed.step(sentence("Start with the easiest pair."), line(left, sign, right, "=", pair));
  posed.step(sentence("Now use the number that is left."), line(pair, sign, number(last), "=", posed.value));
  for (const std::size_t other : {0U, 1U, 2U}) {
    posed.misleads(one_left_out, pair_without(other));
    if (multiplies) posed.misleads(last_added, pair_without(other) + number(other));
  }
  return true;
}

}  // namespace

extern const Skill skill{.id = "three-terms",
                         .name = translatable("Three numbers, easy pair first"),
                         .place = 130,
                         .grades = "123",
                         .years = "224",
                         .standard = "1.OA.2",
                         .needs = "bonds addsub-20",
                         .example = "7 + 5 + 3",
                         .draw = draw,
                         .pose = pose};

}  // namespace tallystick::three_terms_skill
