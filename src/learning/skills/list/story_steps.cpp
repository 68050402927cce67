#include <algorithm>
#include <array>

#include "learning/skills/stories.h"

namespace tallystick::story_steps_skill {
namespace {

using Tone = Bars::Tone;

constexpr Misconception one_step{translatable("That is a good first step. Have you used all of the story?"),
                                 translatable("Does one step of a story, and stops")};
constexpr Misconception all_added{
    translatable("Did you add every number? Tell the story to yourself, one step at a time."),
    translatable("Adds all the numbers of a story")};

// {0} + {1} − {2} = {3}, {0} × {1} − {2} = {3}, and {0} × {1} + {2} = {3}.
enum Kind : std::uint8_t { add_and_take, times_and_take, times_and_add };

struct Setting {
  Kind kind;
  // Null where there is no such story.
  std::array<const char*, 4> without;
};

constexpr std::array<Setting, 8> settings{{
    {add_and_take,
     {translatable("Some people were on a bus. Then {1} got on and {2} got off. Now there are {3}. How many were there "
                   "at first?"),
      nullptr,
      translatable(
          "There were {0} people on a bus. Then {1} got on, and some got off. Now there are {3}. How many got off?"),
      translatable("There were {0} people on a bus. Then {1} got on and {2} got off. How many are on the bus now?")}},
    {add_and_take,
     {nullptr,
      translatable("Hugo had {0} marbles. He won some, and then lost {2}. Now he has {3}. How many did he win?"),
      translatable("Hugo had {0} marbles. He won {1} more, and then lost some. Now he has {3}. How many did he lose?"),
      translatable("Hugo had {0} marbles. He won {1} more, and then lost {2}. How many does he have now?")}},
    {add_and_take,
     {translatable(
          "A shop had some roses and {1} tulips. It sold {2} of these flowers, and {3} are left. How many roses "
          "did it have?"),
      nullptr,
      translatable("A shop had {0} roses and {1} tulips. Now only {3} of these flowers are left. How many were sold?"),
      translatable("A shop had {0} roses and {1} tulips. It sold {2} of these flowers. How many are left?")}},
    {times_and_take,
     {translatable("A teacher had some packs of {1} pens. She gave out {2} pens, and has {3} left. How many packs did "
                   "she have?"),
      nullptr,
      translatable(
          "A teacher had {0} packs of {1} pens. She gave out some pens, and has {3} left. How many did she give out?"),
      translatable("A teacher had {0} packs of {1} pens. She gave out {2} pens. How many pens does she have now?")}},
    {times_and_take,
     {nullptr,
      translatable("Ali baked {0} trays of buns, with the same number on each. He sold {2} buns, and has {3} left. How "
                   "many were on each tray?"),
      translatable("Ali baked {0} trays of {1} buns. After the fair he has {3} buns left. How many did he sell?"),
      translatable("Ali baked {0} trays of {1} buns. He sold {2} buns. How many buns are left?")}},
    {times_and_take,
     {translatable(
          "A cinema has rows of {1} seats. {2} seats are taken, and the other {3} are empty. How many rows are there?"),
      nullptr, translatable("A cinema has {0} rows of {1} seats. {3} seats are empty. How many seats are taken?"),
      translatable("A cinema has {0} rows of {1} seats. {2} seats are taken. How many seats are empty?")}},
    {times_and_add,
     {translatable("Maya has {3} photos in all. She puts {1} on each page of an album, and {2} on her wall. How many "
                   "pages does she fill?"),
      nullptr,
      translatable("Maya has {3} photos in all. She fills {0} pages with {1} photos each, and puts the rest on her "
                   "wall. How many go on the wall?"),
      translatable("Maya fills {0} pages with {1} photos each. She has {2} photos left. How many photos does she have "
                   "in all?")}},
    {times_and_add,
     {nullptr,
      translatable(
          "Ivan had {3} seeds. He planted {0} equal rows, and has {2} seeds left. How many seeds are in each row?"),
      translatable(
          "Ivan had {3} seeds. He planted {0} rows, with {1} seeds in each. How many seeds does he still have?"),
      translatable("Ivan planted {0} rows, with {1} seeds in each. He has {2} seeds left. How many seeds did he have "
                   "at first?")}},
}};

// Adding and taking away, with equal groups, and those with the groups unknown.
std::string draw(Random& random, int stage) {
  const std::size_t place = random.index(settings.size());
  const bool adds = settings[place].kind == add_and_take;
  const int unknown = stage == 3 ? random.between(0, 2) : random.between(stage == 1 ? 0 : 2, 3);
  const int first = adds ? random.between(12, 30) : random.between(3, 8);
  const int second = adds ? random.between(8, 25) : random.between(4, 9);
  const int middle = adds ? first + second : first * second;
  const int third = random.between(std::max(3, middle / 5), middle / 2);
  const bool suits = stage == 3 || adds == (stage == 1);
  return suits && third != first && third != second && first != second ? givens(place, unknown, first, second, third)
                                                                       : "";
}

bool pose(Posed& posed) {
  const Setting* setting = setting_of(posed, settings, 4);
  if (setting == nullptr) return false;
  const bool adds = setting->kind == add_and_take;
  const bool takes = setting->kind != times_and_add;
  const std::int64_t middle = adds ? posed.whole(2) + posed.whole(3) : posed.whole(2) * posed.whole(3);
  const std::int64_t end = takes ? middle - posed.whole(4) : middle + posed.whole(4);
  const Story story{
      {whole_number(posed.whole(2)), whole_number(posed.whole(3)), whole_number(posed.whole(4)), whole_number(end)},
      static_cast<std::size_t>(posed.whole(1))};
  if (!story.tell(posed, setting->without[story.unknown])) return false;
  Bars bars{{{"", adds ? std::vector{story.part(0), story.part(1)} : story.groups(0, 1)},
             {"", {story.part(3, Tone::second)}}}};
  bars.rows[takes ? 1 : 0].runs.push_back(story.part(2, takes ? Tone::gone : Tone::empty));
  posed.lesson = sentence(
      "This story has two steps. Both bars show the same amount, so start with the one that you know all about.");
  posed.picture = bars;
  Story::draw(posed,
              adds ? sentence("Draw the two amounts that are put together.")
                   : (takes ? sentence("Draw the equal groups.")
                            : sentence("Draw the equal groups, and the rest beside them.")),
              bars, 1);
  Story::draw(posed,
              takes ? sentence("Under them, split the same amount into its two parts.")
                    : sentence("Under them, draw the whole."),
              bars, 2);
  story.solve(posed, adds ? "a + b - c = d" : (takes ? "a x b - c = d" : "a x b + c = d"));
  posed.misleads(one_step, middle);
  posed.misleads(all_added, Rational(posed.whole(2) + posed.whole(3) + posed.whole(4) + end) - posed.value);
  if (story.unknown == 3) posed.misleads(wrong_operation, (2 * middle) - end);
  return true;
}

}  // namespace

extern const Skill skill{.id = "story-steps",
                         .name = translatable("Stories of two steps"),
                         .place = 320,
                         .grades = "234",
                         .years = "345",
                         .standard = "3.OA.8",
                         .needs = "story-groups story-compare",
                         .example = "4 × 6 − 9",
                         .draw = draw,
                         .pose_givens = pose};

}  // namespace tallystick::story_steps_skill
