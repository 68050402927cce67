#include <array>

#include "learning/skills/stories.h"

namespace tallystick::story_remainder_skill {
namespace {

using Tone = Bars::Tone;

constexpr Misconception rest_ignored{translatable("What about the ones that are left over? Do they need a place too?"),
                                     translatable("Ignores a remainder that needs one more group")};
constexpr Misconception rounded_up{translatable("Is the last group full? Read the question again."),
                                   translatable("Rounds up where only full groups count")};
constexpr Misconception other_number{translatable("Is the question about the groups, or about what is left over?"),
                                     translatable("Mixes up the quotient and the remainder")};

// The whole {0} = the size of a group {1} × the full groups {2} + the rest {3}. With the last, there are {4} groups.
struct Setting {
  // For the size.
  int least;
  int most;
  const char* opening;
  // For the places in `unknowns`. The last has no opening.
  std::array<const char*, 4> asks;
};
constexpr std::array<std::size_t, 4> unknowns{4, 2, 3, 0};

constexpr std::array<Setting, 8> settings{{
    {3,
     4,
     translatable("{0} children go on a trip. Each car takes {1} children."),
     {translatable("How many cars are needed?"), translatable("How many cars can they fill?"),
      translatable("They fill as many cars as they can. How many children are in the car that is not full?"),
      translatable(
          "Children fill {2} cars, with {1} in each. Another {3} children go in a van. How many children are there?")}},
    {6,
     6,
     translatable("A farmer has {0} eggs. Each box holds {1} eggs."),
     {translatable("How many boxes does he need for all the eggs?"), translatable("How many full boxes can he sell?"),
      translatable("He fills as many boxes as he can. How many eggs are left over?"),
      translatable("A farmer fills {2} boxes of {1} eggs, and has {3} eggs left over. How many eggs does he have?")}},
    {4,
     9,
     translatable("{0} guests come to a party. Each table has {1} seats."),
     {translatable("How many tables are needed, so that everybody can sit down?"),
      translatable("How many tables can be completely filled?"),
      translatable("They fill one table after another. How many guests sit at the last table?"),
      translatable(
          "At a party, {2} tables have {1} guests each. The last table has only {3}. How many guests are there?")}},
    {4,
     9,
     translatable("Lina has {0} photos. Each page of her album holds {1} photos."),
     {translatable("How many pages does she need for all the photos?"),
      translatable("How many pages can she fill completely?"),
      translatable("She fills the pages in order. How many photos are on the last page that she uses?"),
      translatable(
          "Lina fills {2} pages with {1} photos each, and has {3} photos left over. How many photos does she have?")}},
    {4,
     9,
     translatable("{0} people want to cross a river. The boat takes {1} of them each time."),
     {translatable("How many trips does it take to get them all across?"),
      translatable("The boat only goes when it is full. How many trips does it make?"),
      translatable("The boat only goes when it is full. How many people are left behind?"),
      translatable("A boat makes {2} trips with {1} people each time. {3} people are still waiting. How many people "
                   "came to cross?")}},
    {5,
     9,
     translatable("A florist has {0} roses. Each vase holds {1} roses."),
     {translatable("How many vases does she need, so that every rose is in water?"),
      translatable("How many vases can she fill?"),
      translatable("She fills as many vases as she can. How many roses are left over?"),
      translatable("A florist shares her roses among {2} vases. Each gets {1}, and {3} are left over. How many roses "
                   "does she have?")}},
    {6,
     9,
     translatable("Tom's book has {0} pages. He reads {1} pages each day."),
     {translatable("How many days does he need to finish the book?"),
      translatable("On how many days does he read exactly {1} pages?"),
      translatable("How many pages are left for the last day?"),
      translatable(
          "Tom reads {1} pages a day for {2} days. He has {3} pages left. How many pages does his book have?")}},
    {3,
     6,
     translatable("{0} children go camping. Each tent has room for {1}."),
     {translatable("How many tents do they need?"), translatable("How many tents can they fill?"),
      translatable("They fill one tent after another. How many children sleep in the last tent?"),
      translatable(
          "At a camp, {2} tents have {1} children each. One more tent has {3}. How many children are at the camp?")}},
}};

// Within the tables, and past them or with the whole unknown.
std::string draw(Random& random, int stage) {
  const std::size_t place = random.index(settings.size());
  const int form = random.one_in(4) ? 0 : random.between(0, stage == 1 ? 2 : 3);
  const int size = random.between(settings[place].least, settings[place].most);
  const int full = stage == 1 ? random.between(3, 8) : random.between(9, 14);
  const int rest = random.between(form >= 2 ? 2 : 1, size - 1);
  return rest != full && rest != full + 1 ? givens(place, form, size, full, rest) : "";
}

bool pose(Posed& posed) {
  const Setting* setting = setting_of(posed, settings, unknowns.size());
  const std::int64_t size = posed.whole(2);
  const std::int64_t full = posed.whole(3);
  const std::int64_t rest = posed.whole(4);
  if (setting == nullptr || rest >= size || full < 3) return false;
  const auto form = static_cast<std::size_t>(posed.whole(1));
  const std::int64_t whole = (size * full) + rest;
  const Story story{
      {whole_number(whole), whole_number(size), whole_number(full), whole_number(rest), whole_number(full + 1)},
      unknowns[form]};
  if (!story.tell(posed, setting->asks[form])) return false;
  const bool finds_whole = story.unknown == 0;
  if (!finds_whole) posed.story = {setting->opening};
  // Most of the groups are left as one, so that they cannot be counted off.
  const Bars bars{{{"", {story.part(0, Tone::second)}},
                   {"",
                    {story.part(1),
                     {1, size * (full - 2), Tone::first, "…"},
                     story.part(1),
                     {1, rest, Tone::empty, finds_whole ? line(rest) : ""}}}}};
  posed.lesson = finds_whole ? sentence("Find how many are in the full groups. Then add the ones that are left over.")
                             : sentence(
                                   "Make as many full groups as you can. Then think what the story does with the ones "
                                   "that are left over.");
  posed.picture = bars;
  Story::draw(posed,
              finds_whole ? sentence("Draw a bar for the whole. That is what you have to find.")
                          : sentence("Draw a bar for the whole, which is {0}.", whole),
              bars, 1);
  Story::draw(posed, sentence("Each group has {0}, and some are left over at the end.", size), bars, 2);
  if (finds_whole) {
    story.solve(posed, "c x b + d = a");
    posed.misleads(rest_ignored, size * full);
    return true;
  }
  posed.step(sentence("Divide. There are {0} full groups, and the remainder is {1}.", full, rest),
             line(whole, "=", full, "×", size, "+", rest));
  posed.step(form == 0 ? sentence("The remainder needs one more group.")
                       : (form == 1 ? sentence("Only the full groups count.")
                                    : sentence("The question asks for the remainder.")),
             form == 0 ? line(full, "+ 1 =", full + 1) : "");
  if (form < 2) posed.misleads(form == 0 ? rest_ignored : rounded_up, form == 0 ? full : full + 1);
  posed.misleads(other_number, form == 2 ? full : rest);
  return true;
}

}  // namespace

extern const Skill skill{.id = "story-remainder",
                         .name = translatable("Stories with a remainder"),
                         .place = 400,
                         .grades = "44",
                         .years = "56",
                         .standard = "4.OA.3",
                         .needs = "story-groups column-div",
                         .example = "26 = 6 × 4 + 2",
                         .draw = draw,
                         .pose_givens = pose};

}  // namespace tallystick::story_remainder_skill
