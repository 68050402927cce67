#include <algorithm>

#include "learning/skills/parts.h"

namespace tallystick::frac_name_skill {
namespace {

// The givens are one of these, 1 for a circle or 0 for a bar, the shaded parts, and all the parts.
enum Asking : std::uint8_t { tap_shaded, type_shaded, type_unshaded };

constexpr Misconception part_to_part{
    translatable("Did you count all of the parts? The bottom number counts the shaded ones too."),
    translatable("Writes shaded parts over unshaded parts")};
constexpr Misconception upside_down{
    translatable("Which number goes on the bottom? It says how many parts make the whole."),
    translatable("Writes a fraction upside down")};
constexpr Misconception other_part{translatable("Did you count the other parts? Read the question again."),
                                   translatable("Names the other part of the whole")};

// Halves, thirds and quarters to tap; to eighths; and to twelfths, or what is not shaded.
std::string draw(Random& random, int stage) {
  const int bottom =
      stage == 1 ? random.between(2, 4) : one_of(random, {3, 4, 5, 6, 8, stage == 2 ? 2 : 10, stage == 2 ? 4 : 12});
  const int asking = stage == 1 ? tap_shaded : (stage == 3 && random.one_in(2) ? type_unshaded : type_shaded);
  const int top = random.between(1, bottom - 1);
  return givens(asking, random.between(0, 1), top, bottom);
}

bool pose(Posed& posed) {
  const std::int64_t shaded = posed.whole(2);
  const std::int64_t parts = posed.whole(3);
  if (!is_between(shaded, 1, parts - 1)) return false;
  const bool asks_shaded = posed.whole(0) != type_unshaded;
  const std::int64_t top = asks_shaded ? shaded : parts - shaded;
  const Number named = fraction(top, parts);
  posed.asks = asks_shaded ? sentence("What fraction is shaded?") : sentence("What fraction is not shaded?");
  posed.figure = Pie{parts, shaded};
  if (posed.whole(1) == 0) posed.figure = Bars{{{"", fraction_bar(fraction(shaded, parts), parts).runs}}, true};
  posed.lesson =
      sentence("The bottom number counts all of the equal parts. The top number counts the ones that you want.");
  posed.picture = posed.figure;
  posed.step(sentence("There are {0} equal parts, so {0} goes on the bottom.", parts));
  posed.step(asks_shaded ? sentence("Count the shaded parts. {0} goes on top.", top)
                         : sentence("Count the parts that are not shaded. {0} goes on top.", top));
  std::vector<WrongAnswer> wrong{{part_to_part, fraction(top, parts - top)},
                                 {upside_down, fraction(parts, top)},
                                 {other_part, fraction(parts - top, parts)}};
  if (posed.whole(0) != tap_shaded) {
    posed.shown = blank_symbol;
    posed.set_answer(named);
    posed.wrong_answers = wrong;
    return true;
  }
  // They are in the order of their text, so that the place of the right one tells nothing.
  posed.choices = {named.text(), wrong[0].number.text(), named.value() * 2 == 1 ? "1/4" : wrong[2].number.text()};
  if (posed.choices[1] == "1/1" || posed.choices[1] == "2/2") posed.choices[1] = "1/3";
  std::ranges::sort(posed.choices);
  const auto place_of = [&](const Number& number) {
    return std::ranges::find(posed.choices, number.text()) - posed.choices.begin() + 1;
  };
  posed.set_answer(place_of(named));
  for (const auto& [cause, number] : wrong) {
    if (place_of(number) <= std::ssize(posed.choices)) posed.misleads(cause, place_of(number));
  }
  return true;
}

}  // namespace

extern const Skill skill{.id = "frac-name",
                         .name = translatable("Name a fraction"),
                         .place = 200,
                         .grades = "233",
                         .years = "123",
                         .standard = "3.NF.1",
                         .needs = "double-half",
                         .example = "1/2 … 3/4",
                         .keys = "/",
                         .last_stage_of_choices = 1,
                         .draw = draw,
                         .pose_givens = pose};

}  // namespace tallystick::frac_name_skill
