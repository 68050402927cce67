#include "screens/target/make_the_target.h"

#include <doctest/doctest.h>

#include "classroom/support.h"
#include "classroom/term/plan.h"
#include "screens/child.h"
#include "screens/home/home.h"
#include "screens/progress/progress.h"

namespace tallystick {
namespace {

struct TargetPlayer {
  using Stage = MakeTheTarget::Stage;

  TargetPlayer() { seat("Ana"); }
  void seat(const std::string& name) {
    Shared& shared = app.model.shared;
    shared.choose_pupil(add_pupil(shared.roster, shared.random, name));
    app.act(Event(event::Alarm{}));
  }
  void practise() {
    app.open("#trainer?path=1&skills=0");
    const ChildAt<FactTrainer> child{app};
    child.start();
    child.finish();
    app.open("#target");
  }
  [[nodiscard]] const MakeTheTarget& game() const { return app.screen<MakeTheTarget>(); }
  void press(const MakeTheTarget::Action& action, int after_milliseconds = 0) { app.act(action, after_milliseconds); }
  void tap(int value, std::optional<std::size_t> other = {}) {
    const auto& cards = game().hand().cards;
    // The newest result first, as a child would.
    std::optional<std::size_t> found;
    for (std::size_t place = 0; place < cards.size(); ++place) {
      if (cards[place].value == value && place != other && cards[place].used > (found ? cards[*found].used : 0))
        found = place;
    }
    press(MakeTheTarget::PickCard{found.value_or(cards.size())});
  }
  void solve(int thinking_milliseconds) {
    press(MakeTheTarget::Undo{}, thinking_milliseconds);
    for (const Problem& move : std::vector(game().deal.longest_way)) {
      tap(move.left);
      press(move.operation);
      tap(move.right, game().picked);
    }
  }

  MemoryStore store;
  TestApp app{store, "#target"};
};

TEST_CASE_FIXTURE(TargetPlayer, "the game opens with a finished session, for that child and that day") {
  CHECK(game().stage == Stage::locked);
  press(MakeTheTarget::Start{});
  CHECK(game().stage == Stage::locked);
  practise();
  CHECK(game().stage == Stage::ready);
  press(MakeTheTarget::Start{});
  sleep_for_days(app, 1);
  CHECK(game().stage == Stage::locked);
  practise();
  seat("Ben");
  CHECK(game().stage == Stage::locked);
}

TEST_CASE_FIXTURE(TargetPlayer,
                  "two minutes end with the target in hand, the best is kept, and no answer is recorded") {
  practise();
  const std::size_t answers = stored_answers(store, app.model.shared.pupil).size();
  press(MakeTheTarget::Start{});
  for (int target = 0; target < 3; ++target) {
    CHECK(game().stage == Stage::playing);
    solve(50'000);
  }
  CHECK((game().stage == Stage::over && game().targets_made == 3 && game().score >= 9));
  const int score = game().score;
  CHECK(stored_answers(store, app.model.shared.pupil).size() == answers);
  app.open("#target");
  CHECK(game().best == score);
  press(MakeTheTarget::Start{});
  press(MakeTheTarget::Skip{}, 130'000);
  CHECK((game().stage == Stage::over && game().score == 0));
  app.open("#target");
  CHECK(game().best == score);
}

TEST_CASE_FIXTURE(TargetPlayer, "an untimed child has six targets, however long they take") {
  set_setting(app.model.shared.roster, app.model.shared.pupil, setting_key::short_session, "1");
  practise();
  press(MakeTheTarget::Start{});
  for (int target = 0; target < 6; ++target) {
    press(MakeTheTarget::Skip{}, 1000);
    CHECK(game().stage == Stage::playing);
    solve(100'000);
  }
  CHECK(game().stage == Stage::over);
}

TEST_CASE_FIXTURE(TargetPlayer, "the second half of a double tap does nothing to new cards, and a later tap lets go") {
  practise();
  press(MakeTheTarget::Start{});
  press(MakeTheTarget::Skip{}, 1000);
  const std::string way = game().feedback.text;
  press(MakeTheTarget::Skip{}, 200);
  press(MakeTheTarget::PickCard{0});
  CHECK((game().feedback.text == way && !game().picked));
  press(MakeTheTarget::PickCard{0}, 1000);
  press(MakeTheTarget::PickCard{0}, 200);
  CHECK(game().picked == 0U);
  press(MakeTheTarget::PickCard{0}, 1000);
  CHECK((!game().picked && !game().is_untouched));
}

TEST_CASE_FIXTURE(TargetPlayer, "an assignment is one journey, across a reload") {
  const std::string link = "#trainer?op=1&goal=10&id=week1";
  const ChildAt<FactTrainer> child{app};
  const auto progress = [&] { return app.screen<FactTrainer>().session.progress(child.round()); };
  app.open(link);
  child.start();
  while (progress() < 0.55F) child.respond();
  app.open("#");
  app.open(link);
  child.start();
  CHECK(progress() == doctest::Approx(0.6));
  child.respond();
  CHECK(app.screen<FactTrainer>().session.journey.remark.value_or(Remark{Remark::Kind::run}).kind !=
        Remark::Kind::arrival);
}

TEST_CASE_FIXTURE(TargetPlayer, "an untimed child's closing card has the rank that the session earned") {
  set_setting(app.model.shared.roster, app.model.shared.pupil, setting_key::short_session, "1");
  const ChildAt<FactTrainer> child{app};
  int told = 0;
  for (int day = 0; day < 6; ++day) {
    sleep_for_days(app, 1);
    app.open("#trainer?op=1&within=5");
    child.start();
    child.finish(9000);
    for (const Rank& rank : app.screen<FactTrainer>().session.new_ranks()) told = rank.tier;
    app.open("#");
    CHECK(required(app.screen<Home>().standing).speed.tier == told);
  }
  CHECK(told > 0);
}

TEST_CASE_FIXTURE(TargetPlayer, "My facts opens on the latest fact, and not on a skill that came after it") {
  const ChildAt<Practice> child{app};
  for (const char* link : {"#practice?problems=6x7", "#practice?skill=roman"}) {
    app.open(link);
    child.respond();
  }
  app.open("#progress");
  CHECK(app.screen<Progress>().operation == Operation::multiply);
}

TEST_CASE("the game asks no operation before the path has taught it") {
  for (int step = 1; step <= path_length; ++step) {
    for (const Operation sign : target_level(target_level_for(step)).signs()) {
      int first = 1;
      while (path_step(first).operation != sign) ++first;
      CHECK((first < step || sign == Operation::add));
    }
  }
}

TEST_CASE_FIXTURE(TargetPlayer, "a world is each child's own, and changing it changes no figure") {
  practise();
  app.open("#");
  const auto figures = [&] {
    const Home::Standing standing = required(app.screen<Home>().standing);
    return std::array{standing.stars_earned, standing.garden.count(Growth::flower), standing.speed.tier};
  };
  const auto before = figures();
  app.act(Shell::Action(Shell::ChooseWorld{&all_worlds()[1]}));
  app.open("#teacher");
  CHECK(app.model.shared.world->id == "garden");
  app.open("#");
  CHECK(app.model.shared.world->id == "space");
  CHECK(figures() == before);
  seat("Ben");
  CHECK(app.model.shared.world->id == "garden");
}

}  // namespace
}  // namespace tallystick
