#include <doctest/doctest.h>

#include "app/shop/belongings.h"
#include "app/tutor_settings.h"
#include "classroom/record/documents.h"
#include "screens/child.h"
#include "screens/high_total/high_total.h"
#include "screens/home/home.h"
#include "screens/shop/shop.h"
#include "screens/teacher/support.h"

using namespace tallystick;

namespace {

void set(TestApp& app, std::string_view key, std::string_view value) {
  set_setting(app.model.shared.roster, app.model.shared.pupil, key, value);
  app.open("#");
}

int flowers(const TestApp& app) { return app.screen<Home>().standing->garden.count(Growth::flower); }

}  // namespace

TEST_CASE("flowers outlast the limit that they grew under, and the desk then sees the times") {
  for (const auto& [key, value] : {std::pair{setting_key::short_session, "1"}, {setting_key::fluency_limit, "15"}}) {
    MemoryStore store;
    TestApp app(store, "#");
    app.add_pupil("Ana");
    set(app, key, value);
    const ChildAt<FactTrainer> child{app};
    for (int days = 0; days < 4; ++days) {
      app.open("#trainer?path=1");
      sleep_for_days(app, 1);
      child.start();
      child.finish(11'000);
    }
    app.open("#");
    const int grown = flowers(app);
    CHECK(grown >= 10);
    set(app, key, "");
    CHECK(flowers(app) == grown);
    app.open("#teacher");
    const PupilReport& seen = desk_in(app).report()->pupils.at(0);
    CHECK((seen.fluent_facts == 0 && seen.accurate_facts == 0 && seen.needs_help == NeedsHelp::yes));
  }
}

TEST_CASE("Home and the desk follow the date while they are left open") {
  MemoryStore store;
  TestApp home(store, "#trainer?path=1");
  home.add_pupil("Ana");
  ChildAt<FactTrainer>{home}.start();
  ChildAt<FactTrainer>{home}.finish();
  home.open("#");
  CHECK(home.screen<Home>().standing->is_done_today);
  sleep_for_days(home, 10);
  CHECK_FALSE(home.screen<Home>().standing->is_done_today);

  TestApp desk(store, "#teacher/friday", 2);
  CHECK(has(desk.device.own_sheet.html, "Practised: 1 of 1"));
  sleep_for_days(desk, 10);
  CHECK(has(desk.device.own_sheet.html, "Practised: 0 of 1"));
  CHECK(desk_in(desk).report()->now == desk.now.unix_seconds);
}

TEST_CASE("a session that is left overnight gives way to the next day's") {
  MemoryStore store;
  TestApp app(store, "#trainer?path=1");
  app.add_pupil("Ana");
  const ChildAt<FactTrainer> child{app};
  child.start();
  for (int i = 0; i < 100; ++i) child.respond();
  sleep_for_days(app, 8);
  REQUIRE(child.round().stage == Round::Stage::waiting);
  child.start();
  CHECK(app.screen<FactTrainer>().session.trainer.progress() == 0);
  child.finish();
  app.open("#");
  CHECK(app.screen<Home>().standing->is_done_today);
  CHECK(days_this_week_of(app.model.shared) == 1);
}

TEST_CASE("the Trainer's session goes on after a reload, and tells of all that grew in it") {
  for (const bool is_named : {false, true}) {
    MemoryStore store;
    TestApp app(store, "#trainer?step=1");
    if (is_named) app.add_pupil("Ana");
    const ChildAt<FactTrainer> child{app};
    child.start();
    while (app.screen<FactTrainer>().session.trainer.progress() < 0.84F) child.respond();
    const Session before = app.screen<FactTrainer>().session;
    REQUIRE(before.news.finished_steps == std::vector{1});

    app.open("#trainer?step=1");
    child.start();
    const Session& after = app.screen<FactTrainer>().session;
    CHECK(after.trainer.progress() == before.trainer.progress());
    CHECK(after.trainer.summary().stars_earned == before.trainer.summary().stars_earned);
    CHECK(after.trainer.summary().right_first_time == before.trainer.summary().right_first_time);
    child.finish();
    CHECK(after.news.finished_steps == std::vector{1});
    child.start();
    CHECK((after.trainer.progress() == 0 && after.news.finished_steps.empty()));
  }
}

TEST_CASE("a check from Home goes on after a reload, and its score is there on coming back") {
  MemoryStore store;
  TestApp app(store, "#check?pause=0");
  const ChildAt<TablesCheck> child{app};
  child.start();
  for (int i = 0; i < 10; ++i) child.respond(2000, i == 5 ? 1 : 0);
  const Problem waiting = child.round().question.problem;
  app.open("#check?pause=0");
  child.start();
  CHECK(child.round().question.problem == waiting);
  child.finish();
  app.open("#practice");
  app.open("#check?pause=0");
  CHECK((child.round().stage == Round::Stage::finished && app.screen<TablesCheck>().check.score() == 24));
}

TEST_CASE("a check does not go on from one with other tables, another seed or another clock") {
  for (const char* other :
       {"#check?pause=0&tables=7", "#check?pause=0&tables=2&seed=1", "#check?pause=0&tables=2&seconds=9"}) {
    MemoryStore store;
    TestApp app(store, "#check?pause=0&tables=2");
    const ChildAt<TablesCheck> child{app};
    child.start();
    for (int i = 0; i < 10; ++i) child.respond(2000);
    app.open(other);
    CHECK(app.screen<TablesCheck>().check.answers.empty());
  }
}

TEST_CASE("a guest who chooses a name after a reload is offered their check, and no update reloads over the offer") {
  MemoryStore store;
  TestApp app(store, "#check?pause=0");
  CHECK(can_reload(app.model));
  const ChildAt<TablesCheck> child{app};
  child.start();
  for (int i = 0; i < 10; ++i) child.respond(2000);
  CHECK(!can_reload(app.model));
  app.open("#check?pause=0");
  app.add_pupil("Eve");
  const std::optional<Move>& move = app.model.shared.who.move();
  CHECK((move && count_answers(move->batches) == 10));
  CHECK(!can_reload(app.model));
}

TEST_CASE("of a check that is finished in two tabs, the first score stands") {
  constexpr const char* link = "#check?pause=0&seconds=off&id=c1";
  MemoryStore store;
  TestApp first(store, link);
  const std::string ana = first.add_pupil("Ana");
  const ChildAt<TablesCheck> slow{first};
  slow.start();
  for (int i = 0; i < 10; ++i) slow.respond();

  TestApp second(store, link, 2);
  second.now.unix_seconds = first.now.unix_seconds;
  const ChildAt<TablesCheck> quick{second};
  second.open(link);
  quick.start();
  for (int i = 0; i < 2; ++i) quick.respond(2000, 1);
  quick.finish();
  REQUIRE(second.screen<TablesCheck>().check.score() == 23);

  first.now.unix_seconds = second.now.unix_seconds;
  first.act(Event(event::ChangedElsewhere{document_key(ana)}));
  slow.finish();
  CHECK(first.screen<TablesCheck>().check.score() == 23);
  first.open("#teacher");
  CHECK(desk_in(first).report()->pupils.at(0).assignments.at(0).progress.right_first_time == 23);
}

TEST_CASE("what one guest missed or was shown is not held against the next") {
  for (const char* link : {"#practice?problems=6x7,3x4,5x5&goal=3&id=w", "#practice?problems=6x7,3x4,5x5&goal=3"}) {
    for (const bool misses : {false, true}) {
      MemoryStore store;
      TestApp app(store, link);
      const ChildAt<Practice> guest{app};
      guest.start();
      if (misses) guest.respond(2000, 1);
      guest.press(Question::Action(Help::ShowMe{}));
      app.open(link);
      guest.start();
      guest.finish();
      CHECK(guest.round().goal->progress == AssignmentProgress{3, 3});
      app.tell_who(who::HandIn{});
      CHECK(count_answers(read_record(app.device.downloads.at(0).bytes).record.batches) == 3);
    }
  }
}

TEST_CASE("a guest who kept practising is asked for a name before handing in") {
  MemoryStore store;
  TestApp app(store, "#practice?goal=2&id=w");
  const ChildAt<Practice> guest{app};
  guest.start();
  guest.finish();
  guest.start();
  guest.respond();
  guest.press(Practice::HandIn{});
  CHECK((app.device.downloads.empty() && guest.round().stage == Round::Stage::finished));
  const std::string ana = app.add_pupil("Ana");
  app.tell_who(who::MoveAnswers{});
  CHECK(stored_answers(store, ana).size() == 3);
}

TEST_CASE("a guest who chooses a name in the shop is offered their stars, companion and age") {
  MemoryStore store;
  TestApp app(store, "#trainer?path=1");
  const ChildAt<FactTrainer> guest{app};
  guest.press(FactTrainer::TellAge{8});
  guest.start();
  guest.finish();
  app.open("#shop");
  const Item* panda = find_item("panda");
  app.act(Shop::Action(Shop::Pick{panda}));
  const Shared& shared = app.model.shared;
  const int stars = app.screen<Shop>().stars_left(shared);
  const auto companion = [&](std::string_view id) { return Companion::of(shared.roster, id).in(Slot::companion); };

  const std::string ana = app.add_pupil("Ana");
  app.tell_who(who::MoveAnswers{});
  CHECK((stars > 0 && app.screen<Shop>().stars_left(shared) == stars));
  CHECK((companion(ana) == panda && companion(guest_id) == nullptr));
  CHECK(current_path(shared).suggested == step_for_age(8));
  app.tell_who(who::UndoMove{});
  CHECK((companion(ana) == nullptr && companion(guest_id) == panda && current_path(shared).suggested == 1));
  CHECK(shared.who.move()->stage == Move::Stage::asked);
}

TEST_CASE("a new child in a seat of High Total starts the counters at 0") {
  MemoryStore store;
  TestApp app(store, "#high-total?seed=1");
  const std::string cy = app.add_pupil("Cy");
  app.add_pupil("Ana");
  const HighTotal& game = app.screen<HighTotal>();
  for (int i = 0; i < 40; ++i) app.act(HighTotal::Action(HighTotal::Roll{}));
  REQUIRE(game.players[1].wins > 0);
  app.act(HighTotal::Action(HighTotal::PickPupil{1, cy}));
  CHECK(game.players[0].wins + game.players[1].wins + game.ties == 0);
  CHECK(game.result(app.model.shared.words).empty());
}
