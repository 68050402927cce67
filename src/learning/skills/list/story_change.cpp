#include <algorithm>
#include <array>

#include "learning/skills/stories.h"

namespace tallystick::story_change_skill {
namespace {

enum Kind : std::uint8_t { joining, leaving, two_parts };

// {0} + {1} = {2}. Where some leave, {2} is the start and {0} is what stays.
struct Setting {
  Kind kind = joining;
  // For the whole.
  int most = 0;
  std::array<const char*, 3> without;
};

constexpr std::array<Setting, 8> settings{{
    {joining,
     99,
     {translatable("Ana had some shells. She found {1} more, and now she has {2}. How many did she have at first?"),
      translatable("Ana had {0} shells. She found some more, and now she has {2}. How many did she find?"),
      translatable("Ana had {0} shells. She found {1} more. How many does she have now?")}},
    {joining,
     40,
     {translatable(
          "Some ducks were on a pond. Then {1} more came, and now there are {2}. How many were there at first?"),
      translatable("There were {0} ducks on a pond. Some more came, and now there are {2}. How many came?"),
      translatable("There were {0} ducks on a pond. Then {1} more came. How many are there now?")}},
    {joining,
     60,
     {translatable("Omar added {1} blocks to his tower, and now it has {2} blocks. How many did it have before?"),
      translatable("Omar's tower had {0} blocks. He added some, and now it has {2}. How many did he add?"),
      translatable("Omar's tower had {0} blocks. He added {1}. How many blocks does it have now?")}},
    {leaving,
     99,
     {translatable("Nina had {2} stickers. She gave {1} away. How many does she have now?"),
      translatable("Nina had {2} stickers. She gave some away, and has {0} left. How many did she give away?"),
      translatable("Nina had some stickers. She gave {1} away, and has {0} left. How many did she have at first?")}},
    {leaving,
     40,
     {translatable("There were {2} birds in a tree. Then {1} flew away. How many stayed?"),
      translatable("There were {2} birds in a tree. Some flew away, and {0} stayed. How many flew away?"),
      translatable("Some birds sat in a tree. Then {1} flew away, and {0} were left. How many were there at first?")}},
    {leaving,
     99,
     {translatable("A baker made {2} rolls, and sold {1}. How many are left?"),
      translatable("A baker made {2} rolls. Now only {0} are left. How many were sold?"),
      translatable("A baker sold {1} rolls, and has {0} left. How many rolls did the baker have at first?")}},
    {two_parts,
     20,
     {translatable("A bowl has {2} apples in all. {1} are green, and the rest are red. How many are red?"),
      translatable("A bowl has red and green apples, {2} in all. {0} are red. How many are green?"),
      translatable("A bowl has {0} red apples and {1} green apples. How many apples is that?")}},
    {two_parts,
     99,
     {translatable(
          "A farm has {2} sheep altogether. {1} are in the barn, and the rest are outside. How many are outside?"),
      translatable(
          "A farm has {2} sheep altogether. {0} are outside, and the rest are in the barn. How many are in the barn?"),
      translatable("A farm has {0} sheep outside, and {1} in the barn. How many sheep does it have?")}},
}};

// The end or a part within 10, the change too within 20, the start too, and any within 100.
std::string draw(Random& random, int stage) {
  const std::size_t place = random.index(settings.size());
  const Setting& setting = settings[place];
  const int end = setting.kind == leaving ? 0 : 2;
  int unknown = stage == 1 && setting.kind != two_parts ? end : random.between(0, 2);
  if (stage == 2 && unknown == 2 - end) unknown = 1;
  if (stage == 3 && random.one_in(3)) unknown = 2 - end;
  const int least = stage == 4 ? 12 : 2;
  const int most = std::min(stage == 1 ? 10 : (stage == 4 ? 99 : 20), setting.most);
  const int first = random.between(least, 60 * least / 12);
  const int second = random.between(least, 60 * least / 12);
  return first + second <= most && first != second ? givens(place, unknown, first, second) : "";
}

bool pose(Posed& posed) {
  const Setting* setting = setting_of(posed, settings, 3);
  const Story story{
      {whole_number(posed.whole(2)), whole_number(posed.whole(3)), whole_number(posed.whole(2) + posed.whole(3))},
      static_cast<std::size_t>(posed.whole(1))};
  if (setting == nullptr || !story.tell(posed, setting->without[story.unknown])) return false;
  story.teach_parts(posed, setting->kind == leaving ? "c - b = a" : "a + b = c");
  return true;
}

}  // namespace

extern const Skill skill{.id = "story-change",
                         .name = translatable("Stories of adding and taking away"),
                         .place = 70,
                         .grades = "0112",
                         .years = "1122",
                         .standard = "1.OA.1",
                         .needs = "addsub-10 missing",
                         .example = "▢ + 4 = 11",
                         .draw = draw,
                         .pose_givens = pose};

}  // namespace tallystick::story_change_skill
