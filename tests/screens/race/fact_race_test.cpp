#include "screens/race/fact_race.h"

#include <doctest/doctest.h>

#include "fakes/test_app.h"

using namespace tallystick;

namespace {

struct Raced : TestApp {
  using TestApp::TestApp;

  [[nodiscard]] const FactRace& race() const { return screen<FactRace>(); }
  void press(const FactRace::Action& action) { act(action); }
  void answer(int count) {
    for (; count > 0; --count) {
      REQUIRE(race().round.stage == Round::Stage::asking);
      press(Question::Action(entry::Edit{std::to_string(race().round.question.problem.answer())}));
      press(Question::Action(entry::Submit{}));
    }
  }
  void pick_friend(const std::string& id) {
    act(Shell::Action(Shell::ChangePupil{1}));
    act(Shell::Action(PupilPicker::Action(PupilPicker::Pick{id})));
  }
};

}  // namespace

TEST_CASE("a race alone is against the last run on the same facts, and names its batch") {
  MemoryStore store;
  Raced lesson(store, "#race?op=3&tables=2,5");
  lesson.press(FactRace::Start{});
  CHECK(lesson.device.alarm_milliseconds == 60'000);
  lesson.answer(3);
  lesson.ring_alarm();
  CHECK(lesson.race().round.stage == Round::Stage::finished);
  CHECK(lesson.race().lanes() == 1);
  const Batch first = store.everything().batches.at(0);
  CHECK(first.sitting.activity == Activity::race);
  CHECK(first.sitting.terms == "seconds=60&op=3&tables=2,5");

  lesson.press(FactRace::Start{});
  lesson.answer(2);
  CHECK(lesson.race().metres(1) == 20);
  CHECK(lesson.model.shared.who.work().terms == first.sitting.terms + "&against=" + first.id);
  lesson.ring_alarm();
  CHECK(lesson.race().winner() == 1U);

  lesson.open("#race?op=3&tables=2");
  lesson.press(FactRace::Start{});
  CHECK(lesson.race().lanes() == 1);
}

TEST_CASE("a pupil with untimed sessions races twelve questions with no clock") {
  MemoryStore store;
  Raced lesson(store, "#race");
  const std::string ana = lesson.add_pupil("Ana");
  lesson.model.shared.roster.set({table::settings, ana, setting_key::short_session}, "1");
  lesson.press(FactRace::Start{});
  CHECK(lesson.device.alarm_milliseconds == 0);
  lesson.answer(12);
  CHECK(lesson.race().round.stage == Round::Stage::finished);
  CHECK(lesson.race().metres(0) == 120);
}

TEST_CASE("friends race on their own facts, in one batch each, and the clock ends a stalled turn") {
  MemoryStore store;
  Raced lesson(store, "#practice?op=3&tables=2");
  const std::string ben = lesson.add_pupil("Ben");
  lesson.answer_rightly(60);
  const std::string ana = lesson.add_pupil("Ana");
  lesson.open("#race?opponent=friend");
  lesson.pick_friend(ben);
  lesson.press(FactRace::Start{});
  for (int turn = 0; turn < 3; ++turn) {
    lesson.answer(4);
    CHECK(lesson.race().round.stage == Round::Stage::pausing);
    lesson.press(FactRace::Go{});
  }
  lesson.ring_alarm();
  CHECK(lesson.race().round.stage == Round::Stage::finished);

  std::vector<Batch> batches = store.everything().batches;
  std::erase_if(batches, [](const Batch& batch) { return batch.sitting.activity != Activity::race; });
  REQUIRE(batches.size() == 2);
  CHECK(batches[0].sitting.terms == batches[1].sitting.terms);
  for (const Batch& batch : batches) {
    CHECK(batch.sitting.answers.size() == (batch.first_pupil == ana ? 8 : 4));
    for (const Answer& answer : batch.sitting.answers)
      CHECK(answer.problem.operation == (batch.first_pupil == ana ? Operation::add : Operation::multiply));
  }
}

TEST_CASE("changing pupil ends a race, and nobody races themselves as a friend") {
  MemoryStore store;
  Raced lesson(store, "#race?opponent=friend");
  const std::string ben = lesson.add_pupil("Ben");
  const std::string ana = lesson.add_pupil("Ana");
  lesson.pick_friend(ben);
  lesson.press(FactRace::Start{});
  lesson.answer(1);
  lesson.pick_pupil(ben);
  CHECK(lesson.race().round.stage == Round::Stage::waiting);
  CHECK(lesson.device.alarm_milliseconds == 0);
  CHECK(lesson.model.shared.who.pupil(1) == guest_id);
  CHECK(stored_answers(store, ana).size() == 1);
  CHECK(stored_answers(store, ben).empty());
}

TEST_CASE("Start waits for a friend's record") {
  MemoryStore store;
  Raced lesson(store, "#race");
  const std::string ben = lesson.add_pupil("Ben");
  lesson.add_pupil("Ana");
  lesson.pick_friend(ben);
  lesson.device.slow = true;
  lesson.press(FactRace::ChooseRival{true});
  lesson.press(FactRace::Start{});
  CHECK(lesson.race().round.stage == Round::Stage::waiting);
  lesson.let_storage_answer();
  CHECK(lesson.race().round.stage == Round::Stage::asking);
}

TEST_CASE("a run that was abandoned is nobody's rival") {
  MemoryStore store;
  Raced lesson(store, "#race?op=3");
  lesson.press(FactRace::Start{});
  lesson.answer(19);
  lesson.ring_alarm();
  lesson.press(FactRace::Start{});
  lesson.answer(1);

  Raced reloaded(store, "#race?op=3", 2);
  reloaded.press(FactRace::Start{});
  reloaded.answer(2);
  reloaded.ring_alarm();
  CHECK(reloaded.race().metres(1) == 190);
  CHECK(reloaded.race().result_text(reloaded.model.shared) == "Your last run was ahead this time.");
}

TEST_CASE("a new child races at facts for their age, with no + 0") {
  for (const auto& [age, operation] : {std::pair(5, Operation::add), std::pair(10, Operation::multiply)}) {
    MemoryStore store;
    Raced lesson(store, "#race");
    lesson.add_pupil("Ana");
    CHECK(lesson.race().asks_age(0, lesson.model.shared));
    lesson.press(FactRace::TellAge{0, age});
    lesson.press(FactRace::Start{});
    for (int i = 0; i < 12; ++i) {
      const Problem problem = lesson.race().round.question.problem;
      CHECK(problem.operation == operation);
      CHECK(std::min(problem.left, problem.right) > 0);
      lesson.answer(1);
    }
  }
}

TEST_CASE("a reload keeps the friend") {
  MemoryStore store;
  Raced lesson(store, "#race?opponent=friend");
  const std::string ben = lesson.add_pupil("Ben");
  lesson.add_pupil("Ana");
  lesson.pick_friend(ben);
  CHECK(Raced(store, lesson.device.address_bar, 2).model.shared.who.pupil(1) == ben);
  CHECK(Raced(store, "#race?opponent=friend&friend=nobody", 3).model.shared.who.pupil(1) == guest_id);
}
