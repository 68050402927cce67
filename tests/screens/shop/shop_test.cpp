#include "screens/shop/shop.h"

#include <doctest/doctest.h>

#include <set>

#include "classroom/record/backup.h"
#include "classroom/record/hand_in.h"
#include "fakes/test_app.h"
#include "screens/practice/practice.h"

using namespace tallystick;

namespace {

void act(TestApp& app, const Shop::Action& action) { app.act(action); }

void earn(TestApp& app, int stars) {
  app.open("#practice");
  for (int i = 0; i < 2 * stars; ++i) {
    app.act(Practice::Action{Question::Action{
                entry::Edit{std::to_string(app.screen<Practice>().round.question.problem.answer())}}},
            30'000);
    app.act(Practice::Action{Question::Action{entry::Submit{}}});
  }
  app.open("#shop");
}

void shop_for(TestApp& app, std::string_view id) {
  act(app, Shop::Pick{find_item(id)});
  act(app, Shop::Buy{});
}

int stars_left(const TestApp& app) { return app.screen<Shop>().stars_left(app.model.shared); }

const Item* worn(const TestApp& app, Slot slot) {
  return Companion::of(app.model.shared.roster, app.model.shared.pupil).in(slot);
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
    TestApp app(store, "#pupils");
    app.add_pupil("Ana");
    earn(app, 12);
    shop_for(app, "top-hat");
    CHECK(stars_left(app) == 12);
    CHECK(app.screen<Shop>().advice(app.model.shared) == "Top hat: you need 3 more stars.");
    shop_for(app, "sun-hat");
    act(app, Shop::Buy{});
    CHECK(stars_left(app) == 2);
  }
  TestApp later(store, "#shop", 2);
  CHECK(stars_left(later) == 2);
  CHECK(worn(later, Slot::hat) == find_item("sun-hat"));
  act(later, Shop::Pick{find_item("sun-hat")});
  CHECK(worn(later, Slot::hat) == nullptr);
}

TEST_CASE("Undo gives back the stars and the old hat, and never reaches another child") {
  MemoryStore store;
  TestApp app(store, "#pupils");
  const std::string ana = app.add_pupil("Ana");
  earn(app, 20);
  shop_for(app, "bow");
  shop_for(app, "top-hat");
  act(app, Shop::UndoBuying{});
  CHECK(stars_left(app) == 17);
  CHECK(worn(app, Slot::hat) == find_item("bow"));

  shop_for(app, "kite");
  app.add_pupil("Ben");
  act(app, Shop::UndoBuying{});
  CHECK(stars_left(app) == 0);
  CHECK(worn(app, Slot::hat) == nullptr);
  app.pick_pupil(ana);
  CHECK(stars_left(app) == 9);
}

TEST_CASE("a guest may pick a companion, but is asked for a name before buying") {
  MemoryStore store;
  TestApp app(store, "#shop");
  earn(app, 5);
  act(app, Shop::Pick{find_item("koala")});
  CHECK(worn(app, Slot::companion) == find_item("koala"));
  shop_for(app, "bow");
  CHECK(stars_left(app) == 5);
  CHECK(app.screen<Shop>().advice(app.model.shared).starts_with("Choose your name first"));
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
