#include <algorithm>

#include "learning/skills/parts.h"
#include "learning/skills/working_through.h"

namespace tallystick::dec_place_skill {
namespace {

using Kind = Expression::Kind;

constexpr Misconception wrong_column{
    translatable("Which column does the last digit belong in: tenths, hundredths or thousandths?"),
    translatable("Puts the digits in the wrong decimal column")};
constexpr Misconception bar_as_point{
    translatable("The bar of a fraction is not a point. How many tenths or hundredths is it?"),
    translatable("Reads a fraction like 3/4 as 3.4 or 0.3")};

// Tenths, hundredths, thousandths, and what one digit is worth.
std::string draw(Random& random, int stage) {
  const int places = stage == 4 ? random.between(2, 3) : stage;
  const int bottom = static_cast<int>(power_of_ten(places).top());
  // Small tops need a zero, and large ones a whole.
  const int top = unrounded(random, 1, one_of(random, {9, bottom / (places == 3 ? 10 : 1), bottom, 4 * bottom}));
  if (stage < 4)
    return random.one_in(3) || top > 1000 ? line(decimal(top, places), "= ?/" + line(bottom))
                                          : line(fraction(top, bottom));
  const Number whole = whole_number(random.between(1, 9));
  const Number tenths = decimal(random.between(1, 9), 1);
  const Number last = decimal(random.between(1, 9), places);
  const Rational total = whole.value() + tenths.value() + last.value();
  return random.one_in(3) ? line(total, "=", whole, "+ ? +", last) : line(total, "=", whole, "+", tenths, "+ ?");
}

// The number in columns, where the question is a decimal beside its parts.
std::optional<Number> split_decimal(const Expression& question) {
  if (question.kind != Kind::equals || !question.parts[0].number.is_decimal()) return std::nullopt;
  const std::vector<Term> terms = terms_of(question.parts[1]);
  const auto is_part = [](const Term& term) {
    const Number& number = term.part->number;
    return term.sign == Kind::add && term.part->parts.empty() && !number.has_bar() &&
           number.top / unit_of(number.top) <= 9;
  };
  return terms.size() > 2 && std::ranges::all_of(terms, is_part) ? std::optional(question.parts[0].number)
                                                                 : std::nullopt;
}

bool pose(Posed& posed) {
  const Expression& question = posed.question;
  const Number given = question.kind == Kind::equals ? question.parts[0].number : question.number;
  const int places = given.is_decimal() ? given.places() : tens_in(whole_number(given.bottom));
  if (places == 0 || given.top == 0) return false;
  const Number digits = decimal(given.improper_top(), places);
  const Number parts = fraction(digits.top, digits.bottom);
  const Sentence column = places == 1   ? sentence("Tenths are the first column after the point.")
                          : places == 2 ? sentence("Hundredths are the second column after the point.")
                                        : sentence("Thousandths are the third column after the point.");
  posed.lesson = sentence("After the point come tenths, then hundredths, then thousandths. Each is ten times smaller.");
  posed.picture = PlaceChart{{digits}, -places, true};
  if (question.is_number() && given.has_bar()) {
    // A teacher's 5/10 or 13/10 is more likely to be about its form.
    if (posed.stage == 0 && as_mixed(posed.value) != given) return false;
    posed.answer = digits;
    posed.wanted = Wanted::decimal;
    posed.asks = sentence("Write {0} as a decimal", given);
    posed.step(column, line(fraction(1, given.bottom), "=", decimal(1, places)));
    posed.step(sentence("The last digit goes in that column. Fill any empty column with a zero."),
               line(given, "=", digits));
    posed.misleads(bar_as_point, Rational(given.top) + Rational(1, 10));
  } else if (split_decimal(question) && posed.value != 0) {
    posed.picture = PlaceChart{{digits}, -posed.answer.places()};
    work_through(posed);
  } else if (question.kind == Kind::equals && given.is_decimal() && places <= 3 &&
             question.parts[1].kind == Kind::bar && posed.value == digits.top &&
             question.parts[1].parts[0].kind == Kind::gap) {
    posed.lesson = sentence("The last column counts parts of {0}. All of the digits together say how many there are.",
                            fraction(1, given.bottom));
    posed.step(column, line(decimal(1, places), "=", fraction(1, given.bottom)));
    posed.step(sentence("Read all of the digits as that many parts."), line(given, "=", parts));
  } else {
    return false;
  }
  if (places <= 2 && digits.value() < 1 && !split_decimal(question)) {
    posed.lesson = sentence("The square is one whole. Each column is a tenth, and each small square is a hundredth.");
    posed.picture = hundred_square(digits.value() * 100);
  }
  for (const int shift : {1, 2, 3, -1, -2}) posed.misleads(wrong_column, posed.value * power_of_ten(shift));
  return true;
}

}  // namespace

extern const Skill skill{.id = "dec-place",
                         .name = translatable("Tenths, hundredths and thousandths"),
                         .place = 340,
                         .grades = "4455",
                         .years = "4455",
                         .standard = "4.NF.6",
                         .needs = "place-value frac-equiv",
                         .example = "0.07 = ?/100",
                         .keys = ".",
                         .draw = draw,
                         .pose = pose};

}  // namespace tallystick::dec_place_skill
