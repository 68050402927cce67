#include "screens/check/tables_check.h"

#include <doctest/doctest.h>

#include "fakes/test_app.h"

using namespace tallystick;

namespace {

struct Checked : TestApp {
  using TestApp::TestApp;

  [[nodiscard]] const TablesCheck& shown() const { return screen<TablesCheck>(); }
  void press(const TablesCheck::Action& action, int after_milliseconds = 1000) { act(action, after_milliseconds); }
  void type(const std::string& text) { press(Question::Action(entry::Edit{text})); }
  void enter(int after_milliseconds = 1000) { press(Question::Action(entry::Submit{}), after_milliseconds); }

  // It waits out each pause.
  std::vector<Problem> answer(int count, int error = 0) {
    std::vector<Problem> asked;
    for (; count > 0; --count) {
      REQUIRE(shown().round.stage == Round::Stage::asking);
      asked.push_back(shown().round.question.problem);
      type(std::to_string(asked.back().answer() + error));
      enter();
      if (shown().round.stage == Round::Stage::pausing) ring_alarm();
    }
    return asked;
  }
};

}  // namespace

TEST_CASE("a check gives 6 seconds with 3 between, and sets no alarm before or after") {
  MemoryStore store;
  Checked lesson(store, "#check?clock=0");
  CHECK(lesson.device.alarm_milliseconds == 0);
  lesson.press(TablesCheck::Start{});
  lesson.answer(3, 1);
  CHECK(lesson.device.alarm_milliseconds == 6000);

  lesson.type(std::to_string(lesson.shown().round.question.problem.answer()));
  lesson.ring_alarm();
  CHECK(lesson.shown().round.stage == Round::Stage::pausing);
  CHECK(lesson.device.alarm_milliseconds == 3000);
  lesson.type("99");
  lesson.enter();
  lesson.ring_alarm();
  CHECK(lesson.shown().round.question.entry.typed.empty());
  lesson.ring_alarm();
  lesson.ring_alarm();
  lesson.answer(2, 1);
  lesson.answer(21);
  CHECK(lesson.shown().round.stage == Round::Stage::finished);
  CHECK(lesson.shown().check.score() == 22);
  CHECK(lesson.device.alarm_milliseconds == 0);

  const std::vector<Batch> batches = store.everything().batches;
  REQUIRE(batches.size() == 1);
  CHECK(batches[0].sitting.terms.starts_with("warmup=3&questions=25&seconds=6&"));
  const std::vector<Answer>& answers = batches[0].sitting.answers;
  REQUIRE(answers.size() == 28);
  CHECK((answers[3].timed_out && answers[3].is_right() && answers[3].milliseconds == 6000));
  CHECK((answers[4].timed_out && answers[4].blank));
  CHECK((!answers[5].timed_out && answers[5].milliseconds == 2000));
}

TEST_CASE("an alarm that rings early takes no time from the child") {
  MemoryStore store;
  Checked lesson(store, "#check");
  lesson.press(TablesCheck::Start{});
  lesson.act(Event(event::Alarm{}), 5990);
  CHECK(lesson.shown().round.stage == Round::Stage::asking);
  CHECK(lesson.device.alarm_milliseconds == 10);
}

TEST_CASE("a check's time and a language's patience share the alarm") {
  MemoryStore store;
  Checked lesson(store, "#check?clock=0");
  lesson.press(TablesCheck::Start{});
  lesson.device.hanging = true;
  lesson.act(Shell::Action(Shell::LoadLanguageAgain{}));
  CHECK(lesson.device.alarm_milliseconds == 2000);
  lesson.ring_alarm();
  CHECK(lesson.model.shell.language.state() == LanguageLoader::State::missing);
  CHECK(lesson.shown().round.stage == Round::Stage::asking);
  CHECK(lesson.device.alarm_milliseconds == 3000);
  lesson.device.hanging = false;
  lesson.open("#practice");
  CHECK(lesson.device.alarm_milliseconds == 0);
}

TEST_CASE("Enter without a number ends no question, and a double one says nothing") {
  MemoryStore store;
  Checked lesson(store, "#check?pause=0&clock=0");
  lesson.press(TablesCheck::Start{});
  lesson.answer(1);
  lesson.enter(100);
  CHECK(lesson.shown().round.question.entry.feedback.text.empty());
  lesson.enter();
  CHECK(lesson.shown().round.question.entry.feedback.text == "Type a number first.");
  lesson.type("4 2");
  lesson.enter();
  CHECK(lesson.shown().check.answers.size() == 1);
  lesson.type("six");
  lesson.ring_alarm();
  CHECK(lesson.shown().check.answers.at(1).blank);
}

TEST_CASE("with no limits a question waits for Enter or Skip, and a pause for Next") {
  MemoryStore store;
  Checked lesson(store, "#check?seconds=off&pause=off&warmup=0");
  lesson.press(TablesCheck::Start{});
  CHECK(lesson.device.alarm_milliseconds == 0);
  lesson.press(TablesCheck::Skip{}, 90'000);
  lesson.ring_alarm();
  CHECK(lesson.shown().round.stage == Round::Stage::pausing);
  CHECK(lesson.device.alarm_milliseconds == 0);
  lesson.press(TablesCheck::Next{});
  CHECK(lesson.shown().round.stage == Round::Stage::asking);
  const Answer skipped = lesson.shown().check.counted().front();
  CHECK((skipped.blank && !skipped.timed_out && skipped.milliseconds == 90'000));
}

TEST_CASE("the list of pupils stops the clock, and a new pupil starts at the card") {
  MemoryStore store;
  Checked lesson(store, "#check?id=c&clock=0");
  const std::string ana = lesson.add_pupil("Ana");
  lesson.press(TablesCheck::Start{});
  lesson.answer(5);
  lesson.act(Shell::Action(Shell::ChangePupil{}), 2000);
  CHECK(lesson.device.alarm_milliseconds == 0);
  lesson.act(Shell::Action(Shell::KeepPupil{}), 60'000);
  CHECK(lesson.device.alarm_milliseconds == 4000);

  const std::string ben = lesson.add_pupil("Ben");
  CHECK(lesson.shown().round.stage == Round::Stage::waiting);
  CHECK(lesson.shown().check.answers.empty());
  CHECK(lesson.device.alarm_milliseconds == 0);
  lesson.press(TablesCheck::Start{});
  lesson.answer(1);
  CHECK(stored_answers(store, ana).size() == 5);
  CHECK(stored_answers(store, ben).size() == 1);
  lesson.pick_pupil(ana);
  CHECK(lesson.shown().check.answers.size() == 5);
}

TEST_CASE("an assigned check goes on after a reload, with its misses, and is new the next day") {
  MemoryStore store;
  Checked before(store, "#check?id=c");
  before.add_pupil("Ana");
  before.press(TablesCheck::Start{});
  std::vector<Problem> asked = before.answer(10, 1);
  const Problem waiting = before.shown().round.question.problem;

  Checked after(store, "#check?id=c", 2);
  after.now = before.now;
  after.press(TablesCheck::Start{});
  CHECK(after.shown().round.question.problem == waiting);
  for (const Problem& problem : after.answer(18)) CHECK(std::ranges::count(asked, problem) == 0);
  CHECK(after.shown().check.score() == 18);

  after.open("#check?id=c");
  CHECK(after.shown().round.stage == Round::Stage::finished);
  CHECK(after.shown().check.score() == 18);
  after.press(TablesCheck::TryAgain{});
  after.press(TablesCheck::Start{});
  CHECK(after.answer(10) != asked);

  after.now.unix_seconds += seconds_a_day;
  after.open("#check?id=c");
  CHECK(after.shown().round.stage == Round::Stage::waiting);
  CHECK(after.shown().check.answers.empty());
  CHECK(after.shown().last_finished.value_or(TakenCheck()).score() == 18);
}

TEST_CASE("a guest who claims half a check finishes it under their name") {
  MemoryStore store;
  Checked lesson(store, "#check?id=c&warmup=0");
  lesson.press(TablesCheck::Start{});
  lesson.answer(10);
  const std::string ana = lesson.add_pupil("Ana");
  lesson.tell_who(who::MoveAnswers{});
  lesson.press(TablesCheck::Start{});
  lesson.answer(15);
  CHECK(lesson.shown().check.score() == 25);
  CHECK(stored_answers(store, ana).size() == 25);
}

TEST_CASE("a seed gives the same 25 with or without the warm-up, and a bad value is named") {
  MemoryStore store;
  Checked one(store, "#check?seed=5");
  one.press(TablesCheck::Start{});
  one.answer(3);
  Checked other(store, "#check?seed=5&warmup=0", 2);
  other.press(TablesCheck::Start{});
  CHECK(one.answer(25) == other.answer(25));

  for (const std::string bad : {"seconds=0", "seconds=61", "pause=11", "warmup=no", "op=9", "tables=15", "within=1"}) {
    const Checked lesson(store, "#check?" + bad);
    CHECK(lesson.notices().find(bad) != std::string::npos);
    CHECK(lesson.shown().terms == CheckTerms());
    CHECK(lesson.shown().pause == 3);
    CHECK_FALSE(lesson.shown().facts);
  }
}

TEST_CASE("the time left changes each second, and the question still has all of its time") {
  MemoryStore store;
  Checked lesson(store, "#check");
  lesson.press(TablesCheck::Start{});
  const Shared& shared = lesson.model.shared;
  for (int left = 6; left > 0; --left) {
    CHECK(lesson.shown().round.stage == Round::Stage::asking);
    CHECK(shared.timer.seconds_left(shared.now.active_milliseconds) == left);
    CHECK(lesson.device.alarm_milliseconds == 1000);
    lesson.ring_alarm();
  }
  CHECK(lesson.shown().round.stage == Round::Stage::pausing);
}

TEST_CASE("with no pause, keys that come just too late cost no second question") {
  MemoryStore store;
  Checked lesson(store, "#check?pause=0&clock=0&warmup=0&seed=2027");
  lesson.press(TablesCheck::Start{});
  lesson.type("2");
  lesson.ring_alarm();
  lesson.press(Question::Action(entry::Edit{"7"}), 200);
  lesson.enter(400);
  CHECK(lesson.shown().check.answers.size() == 1);
  lesson.answer(24);
  CHECK(lesson.shown().check.score() == 24);
}
