#include "screens/shop/shop.h"

#include <doctest/doctest.h>

#include <set>

#include "classroom/record/backup.h"
#include "classroom/record/hand_in.h"
#include "fakes/lesson.h"
#include "screens/practice/practice.h"

using namespace tallystick;

namespace {

void act(Lesson& lesson, const Shop::Action& action) { lesson.act(action); }

void earn(Lesson& lesson, int stars) {
  lesson.open("#practice");
  for (int i = 0; i < 2 * stars; ++i) {
    lesson.act(Practice::Action{Question::Action{
                   entry::Edit{std::to_string(lesson.screen<Practice>().round.question.problem.answer())}}},
               30'000);
    lesson.act(Practice::Action{Question::Action{entry::Submit{}}});
  }
  lesson.open("#shop");
}

void shop_for(Lesson& lesson, std::string_view id) {
  act(lesson, Shop::Pick{find_item(id)});
  act(lesson, Shop::Buy{});
}

int stars_left(const Lesson& lesson) { return lesson.screen<Shop>().stars_left(lesson.model.shared); }

const Item* worn(const Lesson& lesson, Slot slot) {
  return Companion::of(lesson.model.shared.roster, lesson.model.shared.pupil).in(slot);
}

}  // namespace

TEST_CASE("the shop has something for the first day, and more than a school year of daily sessions can buy") {
  int total = 0;
  std::set<std::string_view> ids;
  for (const Item& item : all_items()) {
    total += item.price;
    CHECK(ids.insert(item.id).second);
    CHECK((item.price == 0) == (item.slot == Slot::companion));
  }
  CHECK(total > 5 * 190);
  CHECK(std::ranges::count_if(all_items(), [](const Item& item) { return item.price > 0 && item.price <= 5; }) >= 5);
}

TEST_CASE("a purchase costs its price once, is worn at once, and is there after a reload") {
  MemoryStore store;
  {
    Lesson lesson(store, "#pupils");
    lesson.add_pupil("Ana");
    earn(lesson, 12);
    shop_for(lesson, "top-hat");
    CHECK(stars_left(lesson) == 12);
    CHECK(lesson.screen<Shop>().advice(lesson.model.shared) == "Top hat: you need 3 more stars.");
    shop_for(lesson, "sun-hat");
    act(lesson, Shop::Buy{});
    CHECK(stars_left(lesson) == 2);
  }
  Lesson later(store, "#shop", 2);
  CHECK(stars_left(later) == 2);
  CHECK(worn(later, Slot::hat) == find_item("sun-hat"));
  act(later, Shop::Pick{find_item("sun-hat")});
  CHECK(worn(later, Slot::hat) == nullptr);
}

TEST_CASE("Undo gives back the stars and the old hat, and never reaches another child") {
  MemoryStore store;
  Lesson lesson(store, "#pupils");
  const std::string ana = lesson.add_pupil("Ana");
  earn(lesson, 20);
  shop_for(lesson, "bow");
  shop_for(lesson, "top-hat");
  act(lesson, Shop::UndoBuying{});
  CHECK(stars_left(lesson) == 17);
  CHECK(worn(lesson, Slot::hat) == find_item("bow"));

  shop_for(lesson, "kite");
  lesson.add_pupil("Ben");
  act(lesson, Shop::UndoBuying{});
  CHECK(stars_left(lesson) == 0);
  CHECK(worn(lesson, Slot::hat) == nullptr);
  lesson.pick_pupil(ana);
  CHECK(stars_left(lesson) == 9);
}

TEST_CASE("a guest may pick a companion, but is asked for a name before buying") {
  MemoryStore store;
  Lesson lesson(store, "#shop");
  earn(lesson, 5);
  act(lesson, Shop::Pick{find_item("koala")});
  CHECK(worn(lesson, Slot::companion) == find_item("koala"));
  shop_for(lesson, "bow");
  CHECK(stars_left(lesson) == 5);
  CHECK(lesson.screen<Shop>().advice(lesson.model.shared).starts_with("Choose your name first"));
}

TEST_CASE("the purchases of two devices merge in either order, and travel in a hand-in and a pupil's file") {
  Random random(1);
  Roster school;
  const std::string ana = add_pupil(school, random, "Ana");
  Roster home = school;
  for (const char* id : {"kite", "tent"}) buy(school, random, ana, *find_item(id));
  for (const char* id : {"kite", "crown"}) buy(home, random, ana, *find_item(id));
  // From a later version, which this one cannot show.
  home.set({"purchases", ana, "later"}, "7 moon-base");
  dress_companion(home, ana, Slot::hat, find_item("crown"));
  const auto check = [&](const Roster& roster) {
    const Belongings belongings = Belongings::of(roster, ana);
    CHECK(belongings.spent == 8 + 15 + 50 + 7);
    CHECK(belongings.stars_left(70) == 0);
    for (const char* id : {"kite", "tent", "crown"}) CHECK(belongings.has(*find_item(id)));
    CHECK(Companion::of(roster, ana).in(Slot::hat) == find_item("crown"));
  };
  const Roster school_alone = school;
  school.merge(home);
  home.merge(school_alone);
  check(school);
  check(home);
  for (const std::string& file : {write_hand_in(home, ana, {}, 1), write_pupil_file(home, ana, {}, 1)}) {
    BackupReader reader;
    reader.feed(file);
    reader.finish();
    check(reader.roster());
  }
}

TEST_CASE("what was bought under an alias is the pupil's") {
  Random random(1);
  Roster roster;
  const std::string ana = add_pupil(roster, random, "Ana");
  const std::string alias = add_pupil(roster, random, "Ana M");
  buy(roster, random, alias, *find_item("crown"));
  dress_companion(roster, alias, Slot::hat, find_item("crown"));
  join_pupils(roster, alias, ana);
  CHECK(Belongings::of(roster, ana).has(*find_item("crown")));
  CHECK(Companion::of(roster, ana).in(Slot::hat) == find_item("crown"));
  dress_companion(roster, ana, Slot::hat, nullptr);
  CHECK(Companion::of(roster, ana).in(Slot::hat) == nullptr);
}
