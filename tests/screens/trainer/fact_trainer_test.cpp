#include "screens/trainer/fact_trainer.h"

#include <doctest/doctest.h>

#include <algorithm>
#include <set>

#include "app/tutor_settings.h"
#include "fakes/test_app.h"
#include "screens/child.h"
#include "screens/parts/lesson/shown_lesson.h"

using namespace tallystick;

namespace {

void act(TestApp& app, const FactTrainer::Action& action) { app.act(action); }

// The child knows the facts of the steps before this one.
void play_session(TestApp& app, int step) {
  const auto respond = [&](std::int64_t response) {
    act(app, Question::Action{entry::Edit{std::to_string(response)}});
    act(app, Question::Action{entry::Submit{}});
  };
  act(app, FactTrainer::Start{});
  for (const auto& screen = app.screen<FactTrainer>(); screen.round.stage == Round::Stage::asking;) {
    const std::int64_t answer = screen.round.question.problem.answer();
    const Question& question = screen.round.question;
    if (question.skill) {
      ChildAt<FactTrainer>{app}.respond();
      continue;
    }
    const bool is_unaided = !question.is_typing && question.help.support() == Support::none;
    if (is_unaided && step_of(as_fact(question.problem).value_or(Fact{})) >= step) respond(answer + 1);
    respond(answer);
  }
}

}  // namespace

TEST_CASE(
    "a pupil's age can be changed until they are placed, and only the step and the level that it suggests are kept") {
  MemoryStore store;
  {
    TestApp app(store, "#trainer?path=1");
    app.add_pupil("Maya");
    CHECK(app.screen<FactTrainer>().asks_age(app.model.shared));
    act(app, FactTrainer::TellAge{5});
    CHECK(app.screen<FactTrainer>().asks_age(app.model.shared));
    act(app, FactTrainer::TellAge{9});
    play_session(app, 8);
    app.open("#trainer?path=1");
    CHECK_FALSE(app.screen<FactTrainer>().asks_age(app.model.shared));
    app.add_pupil("Sam");
    CHECK_FALSE(app.screen<FactTrainer>().age);
    CHECK(app.screen<FactTrainer>().asks_age(app.model.shared));
    act(app, FactTrainer::TellAge{8});
  }
  const TestApp later(store, "#trainer?path=1", 2);
  const Shared& shared = later.model.shared;
  std::multiset<std::string> kept;
  for (const auto& entry : shared.roster.entries("choices")) kept.insert(entry.content->value);
  CHECK(kept == std::multiset<std::string>{"5", "7", "g3", "g4"});
}

TEST_CASE("a session on the path places the child, and the next one begins there") {
  MemoryStore store;
  TestApp app(store, "#trainer?path=1");
  play_session(app, 4);
  app.open("#");
  app.open("#trainer?path=1");
  const auto& screen = app.screen<FactTrainer>();
  CHECK(screen.place.value_or(PathPlace{}).step == 4);
  // The next guest may be another child.
  CHECK(screen.asks_age(app.model.shared));

  int lessons = 0;
  for (const Answer& answer : stored_answers(store, guest_id)) lessons += answer.support == Support::lesson ? 1 : 0;
  CHECK(lessons > 0);
}

TEST_CASE("a teacher's step is where the path begins") {
  MemoryStore store;
  TestApp app(store, "#");
  const std::string pupil = app.add_pupil("Maya");
  set_setting(app.model.shared.roster, pupil, "step", "10");
  app.open("#trainer?path=1");
  CHECK_FALSE(app.screen<FactTrainer>().asks_age(app.model.shared));
  play_session(app, 1);
  CHECK(app.screen<FactTrainer>().session.trainer.place().step == 10);
}

TEST_CASE("tables are picked on the start card, and the link follows") {
  MemoryStore store;
  TestApp app(store, "#trainer?path=1");
  const auto link = [&] { return link_text(app.model.shared.link); };
  act(app, FactTrainer::SwitchPath{});
  for (const int table : {7, 3, 12, 3}) act(app, FactTrainer::SwitchTable{table});
  CHECK(link() == "#trainer?tables=7,12");
  CHECK(app.screen<FactTrainer>().facts.tables == std::vector{7, 12});
  act(app, FactTrainer::ChooseOperation{1});
  CHECK(link() == "#trainer?op=1");
  act(app, FactTrainer::SwitchPath{});
  CHECK(link() == "#trainer?path=1");

  app.open("#trainer?path=maybe");
  CHECK(app.notices().find("maybe") != std::string::npos);
  CHECK_FALSE(app.screen<FactTrainer>().on_path);
}

TEST_CASE("every lesson's words begin `Learn:`, are few, and end with the fact") {
  const Words words;
  for (int step = 1; step <= path_length; ++step) {
    for (const Fact& fact : step_facts(step)) {
      for (const FactLesson& app : lessons_for(fact)) {
        const std::string text = ShownLesson{app}.text(words);
        CAPTURE(text);
        REQUIRE(text.starts_with("Learn: "));
        REQUIRE(text.ends_with(display_text(fact.problem()) + " = " + std::to_string(fact.problem().answer()) + "."));
        REQUIRE(std::ranges::count(ShownLesson{app}.idea(words), ' ') <= 12);
      }
    }
  }
}
