#include <array>
#include <utility>

#include "learning/skills/stories.h"

namespace tallystick::story_groups_skill {
namespace {

using Tone = Bars::Tone;

// The number of groups {0} × the size of each {1} = the whole {2}.
struct Setting {
  // For the size.
  int least;
  std::array<const char*, 3> without;
};

// Those after these are of "times as many".
constexpr std::size_t settings_of_groups = 6;
constexpr std::array<Setting, 8> settings{{
    {2,
     {translatable("A farmer puts {2} eggs in boxes, with {1} in each box. How many boxes does she fill?"),
      translatable(
          "A farmer has {2} eggs altogether in {0} boxes, with the same number in each. How many are in each box?"),
      translatable("A farmer fills {0} boxes, with {1} eggs in each. How many eggs is that?")}},
    {2,
     {translatable("{2} children get into teams, with {1} in each team. How many teams are there?"),
      translatable("{2} children make {0} teams of the same size. How many children are in each team?"),
      translatable("Some children are split into {0} teams of {1}. How many children are there?")}},
    {2,
     {translatable("Leo shares {2} grapes among his friends. Each friend gets {1}. How many friends are there?"),
      translatable("Leo shares {2} grapes equally among {0} friends. How many does each friend get?"),
      translatable("Leo shares all his grapes among {0} friends. Each friend gets {1}. How many grapes did he have?")}},
    {2,
     {translatable("A hall has {2} chairs in all, with {1} in each row. How many rows are there?"),
      translatable("A hall has {2} chairs in {0} equal rows. How many chairs are in each row?"),
      translatable("A hall has {0} rows of {1} chairs. How many chairs are there?")}},
    {2,
     {translatable("Rosa cuts {2} cm of ribbon into pieces. Each piece is {1} cm long. How many pieces does she get?"),
      translatable("Rosa cuts {2} cm of ribbon into {0} equal pieces. How many centimetres long is each piece?"),
      translatable("Rosa cuts a ribbon into {0} pieces, each {1} cm long. How many centimetres long was the ribbon?")}},
    {2,
     {translatable("Sara reads {1} pages each day. How many days does she take to read {2} pages?"),
      translatable("Sara read {2} pages in {0} days, the same number each day. How many did she read each day?"),
      translatable("Sara reads {1} pages each day. How many pages does she read in {0} days?")}},
    {2,
     {translatable("Max has {1} cards, and Eva has {2}. How many times as many cards does Eva have as Max?"),
      translatable("Eva has {2} cards. That is {0} times as many as Max has. How many cards does Max have?"),
      translatable("Max has {1} cards. Eva has {0} times as many. How many cards does Eva have?")}},
    {4,
     {translatable(
          "A house is {1} m tall, and a tower is {2} m tall. How many times as tall as the house is the tower?"),
      translatable("A tower is {2} m tall. It is {0} times as tall as a house. How many metres tall is the house?"),
      translatable("A house is {1} m tall. A tower is {0} times as tall. How many metres tall is the tower?")}},
}};

// The tables of 2, 5 and 10, any table, and "times as many" too.
std::string draw(Random& random, int stage) {
  const bool is_scaled = stage == 3 && !random.one_in(3);
  const std::size_t place = is_scaled ? settings_of_groups + random.index(settings.size() - settings_of_groups)
                                      : random.index(settings_of_groups);
  const int unknown = random.one_in(4) ? 2 : random.between(0, 2);
  int count = random.between(stage == 1 ? 2 : 3, stage == 1 ? 6 : 9);
  int size = stage == 1 ? one_of(random, {2, 5, 10}) : random.between(3, stage == 3 ? 12 : 9);
  if (stage == 1 && unknown == 1) std::swap(count, size);
  return count != size && size >= settings[place].least ? givens(place, unknown, count, size) : "";
}

bool pose(Posed& posed) {
  const Setting* setting = setting_of(posed, settings, 3);
  const Story story{
      {whole_number(posed.whole(2)), whole_number(posed.whole(3)), whole_number(posed.whole(2) * posed.whole(3))},
      static_cast<std::size_t>(posed.whole(1))};
  if (setting == nullptr || !story.tell(posed, setting->without[story.unknown])) return false;
  const Bars bars{{{"", {story.part(2, Tone::second)}}, {"", story.groups(0, 1)}}};
  posed.lesson = sentence("Equal parts make one whole. Is the question about the whole, one part, or how many parts?");
  posed.picture = bars;
  Story::draw(posed,
              story.unknown == 2 ? sentence("Draw a bar for the whole. That is what you have to find.")
                                 : sentence("Draw a bar for the whole, which is {0}.", story.numbers[2]),
              bars, 1);
  Story::draw(posed,
              story.unknown == 0   ? sentence("Each part is {0}. How many of them fit?", story.numbers[1])
              : story.unknown == 1 ? sentence("Cut it into {0} equal parts.", story.numbers[0])
                                   : sentence("It has {0} parts, and each is {1}.", story.numbers[0], story.numbers[1]),
              bars, 2);
  story.solve(posed, "a x b = c");
  story.add_wrong_operations(posed);
  return true;
}

}  // namespace

extern const Skill skill{.id = "story-groups",
                         .name = translatable("Stories of equal groups"),
                         .place = 190,
                         .grades = "334",
                         .years = "234",
                         .standard = "3.OA.3",
                         .needs = "divide-facts story-change",
                         .example = "▢ × 6 = 24",
                         .draw = draw,
                         .pose_givens = pose};

}  // namespace tallystick::story_groups_skill
