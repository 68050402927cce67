#include <algorithm>

#include "learning/skills/parts.h"
#include "learning/skills/working_through.h"

namespace tallystick::order_ops_skill {
namespace {

using Kind = Expression::Kind;

constexpr Misconception left_to_right{
    translatable("Did you just go from left to right? Multiplying and dividing come before adding and subtracting."),
    translatable("Works from left to right, whatever the signs")};
constexpr Misconception brackets_ignored{translatable("Did you do the brackets first?"),
                                         translatable("Ignores the brackets")};
constexpr Misconception right_to_left{translatable("Work out × and ÷ from left to right. Do the same for + and −."),
                                      translatable("Adds before subtracting, or multiplies before dividing")};
constexpr Misconception times_the_power{
    translatable("Did you multiply by the little number? It says how many times to write the big one."),
    translatable("Multiplies by the exponent")};

// One product, quotients and two products, brackets, and powers.
std::string draw(Random& random, int stage) {
  const int a = random.between(2, 9);
  const int b = random.between(2, 9);
  const int c = random.between(2, 9);
  const int large = 10 * random.between(2, 9);
  const std::string square = line(a) + "²";
  const auto inside = [](const std::string& text) { return "(" + text + ")"; };
  if (stage == 1)
    return one_of(random, {line(a, "+", b, "×", c), line(large, "−", b, "×", c), line(large, "+", b, "×", c),
                           line(a, "×", b, "−", c)});
  if (stage == 2) {
    return one_of(
        random, {line(large, "−", b * c, "÷", c), line(a * c, "+", b * c, "÷", c), line(a, "×", b, "+", c, "×", a + 1),
                 line(a * b * 2, "÷", b, "×", 2), line(large, "−", a + b, "+", c)});
  }
  if (stage == 3) {
    return one_of(random, {line(inside(line(a, "+", b)), "×", c), line(a * b, "÷", inside(line(b + c, "−", c))),
                           line(large, "−", inside(line(a + b, "+", c))), line(a, "×", inside(line(b + c, "−", b)))});
  }
  return one_of(random, {line(square, "+", large), line(square, "−", b * c, "÷", c), line(large, "−", square),
                         line(2, "×", square), line(inside(line(b + c, "−", c)) + "²", "+", a)});
}

bool is_of_whole_numbers(const Expression& part) {
  return part.number.is_whole() && part.kind != Kind::percent && part.kind != Kind::of &&
         std::ranges::all_of(part.parts, is_of_whole_numbers);
}

// Its numbers, and the signs before them, as they are written.
void flatten(const Expression& part, Kind sign, std::vector<Term>& terms) {
  if (part.parts.size() < 2 || (part.has_brackets && !terms.empty())) return terms.push_back({&part, sign});
  flatten(part.parts[0], sign, terms);
  flatten(part.parts[1], part.kind, terms);
}

Rational value_without(std::string text, std::string_view part, std::string_view in_its_place) {
  for (std::size_t at = text.find(part); at != std::string::npos; at = text.find(part))
    text.replace(at, part.size(), in_its_place);
  const auto read = read_expression(text);
  const auto* changed = std::get_if<Expression>(&read);
  return changed != nullptr ? changed->answer() : Rational(0, 0);
}

bool pose(Posed& posed) {
  const Expression& question = posed.question;
  const bool has_two_steps =
      std::ranges::any_of(question.parts, [](const Expression& part) { return !part.is_number(); });
  if (question.kind == Kind::equals || !has_two_steps || !is_of_whole_numbers(question) || !posed.value.is_whole())
    return false;
  // With only + or only ×, any order will do.
  const std::vector<Term> chain = terms_of(question, question.kind == Kind::multiply);
  const auto commutes = [](const Term& term) { return term.sign == Kind::add || term.sign == Kind::multiply; };
  if (are_whole_numbers(chain) && std::ranges::all_of(chain, commutes)) return false;
  posed.lesson = sentence(
      "First brackets, then squares and cubes. Then do × and ÷ from left to right, and last + and − from left to "
      "right. Start at the ring.");
  posed.picture = first_operation_ringed(question);
  work_through(posed);

  std::string bare = question.text();
  std::erase_if(bare, [](char character) { return character == '(' || character == ')'; });
  if (bare != question.text()) posed.misleads(brackets_ignored, value_without(bare, "(", ""));
  std::vector<Term> terms;
  flatten(question, Kind::add, terms);
  Rational so_far;
  for (const Term& term : terms) so_far = work_out(term.sign, so_far, term.part->answer());
  posed.misleads(left_to_right, so_far);
  if (terms.size() == 3) {
    const Rational last_two = work_out(terms[2].sign, terms[1].part->answer(), terms[2].part->answer());
    if (so_far == posed.value && (terms[1].sign >= Kind::add) == (terms[2].sign >= Kind::add))
      posed.misleads(right_to_left, work_out(terms[1].sign, terms[0].part->answer(), last_two));
  }
  posed.misleads(times_the_power, value_without(question.text(), "²", " × 2"));
  return true;
}

}  // namespace

extern const Skill skill{.id = "order-ops",
                         .name = translatable("The order of operations"),
                         .place = 530,
                         .grades = "5556",
                         .years = "6666",
                         .standard = "5.OA.1",
                         .needs = "divide-facts three-terms powers",
                         .example = "60 − 42 ÷ 6",
                         .draw = draw,
                         .pose = pose};

}  // namespace tallystick::order_ops_skill
