#include <array>

#include "learning/skills/parts.h"

namespace tallystick::roman_skill {
namespace {

constexpr Misconception all_added{translatable("Is a smaller letter in front of a bigger one? Then it is taken away."),
                                  translatable("Adds every Roman letter, whatever the order")};

// The last of each is what a child gets who adds its letters.
struct Symbol {
  std::string_view letters;
  int worth = 0;
  int added = 0;
};
constexpr std::array<Symbol, 13> symbols{{{"M", 1000, 1000},
                                          {"CM", 900, 1100},
                                          {"D", 500, 500},
                                          {"CD", 400, 600},
                                          {"C", 100, 100},
                                          {"XC", 90, 110},
                                          {"L", 50, 50},
                                          {"XL", 40, 60},
                                          {"X", 10, 10},
                                          {"IX", 9, 11},
                                          {"V", 5, 5},
                                          {"IV", 4, 6},
                                          {"I", 1, 1}}};

// To 20, to 100, and on to the years of a calendar.
std::string draw(Random& random, int stage) {
  if (stage == 3) return givens(random.one_in(2) ? random.between(101, 999) : random.between(1900, 2030));
  return givens(stage == 1 ? random.between(2, 20) : random.between(21, 99));
}

bool pose(Posed& posed) {
  std::int64_t rest = posed.whole(0);
  if (!is_between(rest, 1, 3999)) return false;
  posed.set_answer(rest);
  Track track;
  std::string numeral;
  std::string sum;
  std::int64_t all = 0;
  for (const auto& [letters, worth, added] : symbols) {
    const std::int64_t count = rest / worth;
    if (count == 0) continue;
    std::string& run = track.cells.emplace_back();
    for (std::int64_t i = 0; i < count; ++i) run += letters;
    track.notes.push_back(line(count * worth));
    posed.step(
        worth != added ? sentence("The smaller letter comes first, so take it away.") : sentence("Read this part."),
        line(run, "=",
             worth != added ? line((added + worth) / 2, "−", (added - worth) / 2, "=", worth) : track.notes.back()));
    numeral += run;
    sum = sum.empty() ? track.notes.back() : line(sum, "+", track.notes.back());
    all += count * added;
    rest %= worth;
  }
  if (track.cells.size() > 1) posed.step(sentence("Put the parts together."), line(sum, "=", posed.value));
  posed.asks = sentence("What number is the Roman numeral {0}?", numeral);
  posed.shown = line(numeral, "=", blank_symbol);
  posed.lesson =
      posed.value < 40
          ? sentence("I is 1, V is 5 and X is 10. Add them, but take away an I that comes before a V or an X.")
          : sentence(
                "L is 50, C is 100, D is 500 and M is 1000. A letter that comes before a bigger one is taken away.");
  posed.picture = track;
  posed.misleads(all_added, all);
  return track.cells.size() <= 5;
}

}  // namespace

extern const Skill skill{.id = "roman",
                         .name = translatable("Roman numerals"),
                         .place = 390,
                         .grades = "666",
                         .years = "345",
                         .needs = "place-value",
                         .example = "XIV = 14",
                         .draw = draw,
                         .pose_givens = pose};

}  // namespace tallystick::roman_skill
