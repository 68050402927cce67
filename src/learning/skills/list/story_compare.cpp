#include <algorithm>
#include <array>

#include "learning/skills/stories.h"

namespace tallystick::story_compare_skill {
namespace {

using Tone = Bars::Tone;

constexpr Misconception keyword{translatable("Who has more? Work that out first, before you add or take away."),
                                translatable("Adds for “more” and subtracts for “fewer”, whatever the story")};

// The smaller amount {0} + the difference {1} = the larger amount {2}. The names stay the same in every language.
struct Setting {
  const char* smaller_name;
  const char* larger_name;
  int most;
  const char* smaller;
  const char* larger;
  const char* more;
  const char* fewer;
  std::array<const char*, 3> asks;
};

constexpr std::array<Setting, 8> settings{{
    {"Leo",
     "Mia",
     99,
     translatable("Leo has {0} marbles."),
     translatable("Mia has {2} marbles."),
     translatable("Mia has {1} more marbles than Leo."),
     translatable("Leo has {1} fewer marbles than Mia."),
     {translatable("How many marbles does Leo have?"), translatable("How many more marbles does Mia have than Leo?"),
      translatable("How many marbles does Mia have?")}},
    {"Sara",
     "Hugo",
     99,
     translatable("Sara read {0} pages."),
     translatable("Hugo read {2} pages."),
     translatable("Hugo read {1} more pages than Sara."),
     translatable("Sara read {1} fewer pages than Hugo."),
     {translatable("How many pages did Sara read?"), translatable("How many fewer pages did Sara read than Hugo?"),
      translatable("How many pages did Hugo read?")}},
    {"Sam",
     "Lina",
     99,
     translatable("Sam scored {0} points."),
     translatable("Lina scored {2} points."),
     translatable("Lina scored {1} more points than Sam."),
     translatable("Sam scored {1} fewer points than Lina."),
     {translatable("How many points did Sam score?"), translatable("How many more points did Lina score than Sam?"),
      translatable("How many points did Lina score?")}},
    {"Eva",
     "Max",
     20,
     translatable("Eva is {0} years old."),
     translatable("Max is {2} years old."),
     translatable("Max is {1} years older than Eva."),
     translatable("Eva is {1} years younger than Max."),
     {translatable("How old is Eva?"), translatable("How many years older is Max than Eva?"),
      translatable("How old is Max?")}},
    {"Ali",
     "Rosa",
     99,
     translatable("Ali's plant is {0} cm tall."),
     translatable("Rosa's plant is {2} cm tall."),
     translatable("Rosa's plant is {1} cm taller than Ali's."),
     translatable("Ali's plant is {1} cm shorter than Rosa's."),
     {translatable("How tall is Ali's plant, in centimetres?"),
      translatable("How many centimetres taller is Rosa's plant than Ali's?"),
      translatable("How tall is Rosa's plant, in centimetres?")}},
    {"Ana",
     "Omar",
     99,
     translatable("Ana picked {0} cherries."),
     translatable("Omar picked {2} cherries."),
     translatable("Omar picked {1} more cherries than Ana."),
     translatable("Ana picked {1} fewer cherries than Omar."),
     {translatable("How many cherries did Ana pick?"), translatable("How many fewer cherries did Ana pick than Omar?"),
      translatable("How many cherries did Omar pick?")}},
    {"Tom",
     "Nina",
     48,
     translatable("Tom has {0} crayons."),
     translatable("Nina has {2} crayons."),
     translatable("Nina has {1} more crayons than Tom."),
     translatable("Tom has {1} fewer crayons than Nina."),
     {translatable("How many crayons does Tom have?"),
      translatable("How many more crayons does Tom need, to have as many as Nina?"),
      translatable("How many crayons does Nina have?")}},
    {"Maya",
     "Ivan",
     99,
     translatable("Maya did {0} jumps."),
     translatable("Ivan did {2} jumps."),
     translatable("Ivan did {1} more jumps than Maya."),
     translatable("Maya did {1} fewer jumps than Ivan."),
     {translatable("How many jumps did Maya do?"), translatable("How many more jumps did Ivan do than Maya?"),
      translatable("How many jumps did Ivan do?")}},
}};

// The first three are the place that is asked for. The last two ask for {0} and {2} too, but their "more" or "fewer"
// points to the wrong operation.
constexpr std::array<std::size_t, 5> unknowns{0, 1, 2, 0, 2};

// Within 12, within 20, and within 100.
std::string draw(Random& random, int stage) {
  const std::size_t place = random.index(settings.size());
  const int form = stage == 1 ? one_of(random, {0, 1, 1, 2, 3, 4}) : random.between(0, 4);
  const int smaller = stage == 3 ? random.between(12, 60) : random.between(2, 14);
  const int difference = stage == 3 ? random.between(11, 39) : random.between(2, 9);
  const int most = std::min(stage == 1 ? 12 : (stage == 2 ? 20 : 99), settings[place].most);
  return smaller + difference <= most && smaller != difference ? givens(place, form, smaller, difference) : "";
}

bool pose(Posed& posed) {
  const Setting* setting = setting_of(posed, settings, unknowns.size());
  if (setting == nullptr) return false;
  const auto form = static_cast<std::size_t>(posed.whole(1));
  const Story story{
      {whole_number(posed.whole(2)), whole_number(posed.whole(3)), whole_number(posed.whole(2) + posed.whole(3))},
      unknowns[form]};
  if (!story.tell(posed, setting->asks[story.unknown])) return false;
  const bool says_more = form == 2 || form == 3;
  posed.story = {story.unknown == 0 ? setting->larger : setting->smaller,
                 story.unknown == 1 ? setting->larger : (says_more ? setting->more : setting->fewer)};
  const Bars bars{{{setting->larger_name, {story.part(2, Tone::second)}},
                   {setting->smaller_name, {story.part(0), story.part(1, Tone::gap)}}}};
  posed.lesson =
      sentence("Draw a longer bar for the bigger amount, and a shorter one under it. The gap is the difference.");
  posed.picture = bars;
  Story::draw(posed, sentence("{0} has the bigger number, so {0} gets the longer bar.", setting->larger_name), bars, 1);
  Story::draw(posed, sentence("{0} gets the shorter bar. The gap at its end is the difference.", setting->smaller_name),
              bars, 2);
  story.solve(posed, form == 0 ? "c - b = a" : "a + b = c");
  if (form >= 3 || form == 1) {
    const std::int64_t told = story.numbers[story.unknown == 2 ? 0 : 2].top;
    posed.misleads(keyword, form == 1 ? told + posed.whole(2)
                                      : (says_more ? told + posed.whole(3) : std::abs(told - posed.whole(3))));
  }
  story.add_wrong_operations(posed);
  return true;
}

}  // namespace

extern const Skill skill{.id = "story-compare",
                         .name = translatable("Stories of more and fewer"),
                         .place = 150,
                         .grades = "122",
                         .years = "123",
                         .standard = "2.OA.1",
                         .needs = "story-change compare",
                         .example = "▢ + 5 = 12",
                         .draw = draw,
                         .pose_givens = pose};

}  // namespace tallystick::story_compare_skill
