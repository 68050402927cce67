#include "screens/trainer/fact_trainer.h"

#include <doctest/doctest.h>

#include <algorithm>

#include "app/tutor_settings.h"
#include "fakes/lesson.h"
#include "screens/parts/lesson/shown_lesson.h"

using namespace tallystick;

namespace {

void act(Lesson& lesson, const FactTrainer::Action& action) { lesson.act(action); }

// The child knows the facts of the steps before this one.
void play_session(Lesson& lesson, int step) {
  const auto respond = [&](std::int64_t response) {
    act(lesson, Question::Action{entry::Edit{std::to_string(response)}});
    act(lesson, Question::Action{entry::Submit{}});
  };
  act(lesson, FactTrainer::Start{});
  for (const auto& screen = lesson.screen<FactTrainer>(); screen.round.stage == Round::Stage::asking;) {
    const std::int64_t answer = screen.round.question.problem.answer();
    const Question& question = screen.round.question;
    const bool is_unaided = !question.is_typing && question.help.support() == Support::none;
    if (is_unaided && step_of(as_fact(question.problem).value_or(Fact{})) >= step) respond(answer + 1);
    respond(answer);
  }
}

}  // namespace

TEST_CASE("the path asks each pupil's age once, and keeps only the step that it suggests") {
  MemoryStore store;
  {
    Lesson lesson(store, "#trainer?path=1");
    lesson.add_pupil("Maya");
    CHECK(lesson.screen<FactTrainer>().asks_age(lesson.model.shared));
    act(lesson, FactTrainer::TellAge{9});
    CHECK_FALSE(lesson.screen<FactTrainer>().asks_age(lesson.model.shared));
    lesson.add_pupil("Sam");
    CHECK(lesson.screen<FactTrainer>().asks_age(lesson.model.shared));
    act(lesson, FactTrainer::TellAge{8});
  }
  const Lesson later(store, "#trainer?path=1", 2);
  const Shared& shared = later.model.shared;
  CHECK(shared.roster.entries("choices").size() == 2);
  for (const auto& entry : shared.roster.entries("choices"))
    CHECK((entry.content->value == "7" || entry.content->value == "5"));
}

TEST_CASE("a session on the path places the child, and the next one begins there") {
  MemoryStore store;
  Lesson lesson(store, "#trainer?path=1");
  play_session(lesson, 4);
  lesson.open("#");
  lesson.open("#trainer?path=1");
  const auto& screen = lesson.screen<FactTrainer>();
  CHECK(screen.place.value_or(PathPlace{}).step == 4);
  CHECK_FALSE(screen.asks_age(lesson.model.shared));

  int lessons = 0;
  for (const Answer& answer : stored_answers(store, guest_id)) lessons += answer.support == Support::lesson ? 1 : 0;
  CHECK(lessons > 0);
}

TEST_CASE("a teacher's step is where the path begins") {
  MemoryStore store;
  Lesson lesson(store, "#");
  const std::string pupil = lesson.add_pupil("Maya");
  set_setting(lesson.model.shared.roster, pupil, "step", "10");
  lesson.open("#trainer?path=1");
  CHECK_FALSE(lesson.screen<FactTrainer>().asks_age(lesson.model.shared));
  play_session(lesson, 1);
  CHECK(lesson.screen<FactTrainer>().session.trainer.place().step == 10);
}

TEST_CASE("tables are picked on the start card, and the link follows") {
  MemoryStore store;
  Lesson lesson(store, "#trainer?path=1");
  const auto link = [&] { return link_text(lesson.model.shared.link); };
  act(lesson, FactTrainer::SwitchPath{});
  for (const int table : {7, 3, 12, 3}) act(lesson, FactTrainer::SwitchTable{table});
  CHECK(link() == "#trainer?tables=7,12");
  CHECK(lesson.screen<FactTrainer>().facts.tables == std::vector{7, 12});
  act(lesson, FactTrainer::ChooseOperation{1});
  CHECK(link() == "#trainer?op=1");
  act(lesson, FactTrainer::SwitchPath{});
  CHECK(link() == "#trainer?path=1");

  lesson.open("#trainer?path=maybe");
  CHECK(lesson.notices().find("maybe") != std::string::npos);
  CHECK_FALSE(lesson.screen<FactTrainer>().on_path);
}

TEST_CASE("every lesson's words begin `Learn:`, are few, and end with the fact") {
  const Words words;
  for (int step = 1; step <= path_length; ++step) {
    for (const Fact& fact : step_facts(step)) {
      for (const FactLesson& lesson : lessons_for(fact)) {
        const std::string text = ShownLesson{lesson}.text(words);
        CAPTURE(text);
        REQUIRE(text.starts_with("Learn: "));
        REQUIRE(text.ends_with(display_text(fact.problem()) + " = " + std::to_string(fact.problem().answer()) + "."));
        REQUIRE(std::ranges::count(ShownLesson{lesson}.idea(words), ' ') <= 12);
      }
    }
  }
}
