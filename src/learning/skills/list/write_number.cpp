#include "learning/digits.h"
#include "learning/skills/parts.h"

namespace tallystick::write_number_skill {
namespace {

constexpr Misconception in_full{translatable("Did you write each part in full? Each column holds just one digit."),
                                translatable("Writes each spoken part in full")};
constexpr Misconception zero_dropped{
    translatable("Is a column empty? It needs a zero, to keep the other digits in their places."),
    translatable("Leaves out a place-holding zero")};
constexpr Misconception reversed{translatable("Which digit comes first? The tens go on the left."),
                                 translatable("Writes the ones before the tens")};

// Two digits, three, four or five, and six or seven. Many are zeros.
std::string draw(Random& random, int stage) {
  const int length = stage <= 2 ? stage + 1 : (2 * stage) - 2 + random.between(0, 1);
  int number = random.between(1, 9);
  for (int digit = 1; digit < length; ++digit)
    number = (10 * number) + (random.one_in(stage == 1 ? 6 : 3) ? 0 : random.between(1, 9));
  // See spelled_number().
  const int thousands = number / 1000 % 1000;
  const bool is_irregular =
      (thousands > 1 && thousands % 10 == 1) || thousands % 100 == 80 || (thousands > 100 && thousands % 100 == 0);
  return is_irregular ? "" : givens(number);
}

bool pose(Posed& posed) {
  const std::int64_t number = posed.whole(0);
  if (number < 10) return false;
  posed.set_answer(number);
  posed.asks = sentence("Write in digits: {0}.", "#" + line(number));
  posed.lesson = sentence("Put each part in its column. A column with nothing in it gets a zero.");
  posed.picture = PlaceChart{{posed.answer}};
  std::vector<std::int64_t> parts{number - (number % 1'000'000), (number % 1'000'000) - (number % 1000),
                                  (number % 1000) - (number % 100), number % 100};
  if (number < 100) parts = {number - (number % 10), number % 10};
  std::erase(parts, 0);
  std::string sum;
  std::string side_by_side;
  for (const std::int64_t part : parts) {
    if (number >= 100) posed.step(sentence("“{0}” is {1}.", "#" + line(part), part));
    sum = sum.empty() ? line(part) : line(sum, "+", part);
    side_by_side += line(part);
  }
  if (parts.size() > 1 || number < 100)
    posed.step(
        number < 100 ? sentence("Write the tens first, and then the ones.") : sentence("Put the parts together."),
        line(parts.size() > 1 ? sum : line(number, "+ 0"), "=", number));
  if (const TypedNumber typed = parse_typed_number(side_by_side); !typed.fault) posed.misleads(in_full, typed.value);
  std::string digits = line(number);
  for (std::size_t zero = digits.find('0'); zero != std::string::npos; zero = digits.find('0'))
    posed.misleads(zero_dropped, parse_typed_number(digits.erase(zero, 1)).value);
  if (number < 100) posed.misleads(reversed, (10 * digit_at(number, 0)) + digit_at(number, 1));
  return true;
}

}  // namespace

extern const Skill skill{.id = "write-number",
                         .name = translatable("From words to digits"),
                         .place = 220,
                         .grades = "1244",
                         .years = "1345",
                         .standard = "2.NBT.3",
                         .needs = "tens-ones place-value",
                         .example = "4000 + 6 = 4006",
                         .draw = draw,
                         .pose_givens = pose};

}  // namespace tallystick::write_number_skill
