#include <doctest/doctest.h>

#include "fakes/test_app.h"
#include "screens/practice/practice.h"

using namespace tallystick;

namespace {

constexpr const char* homework = "#practice?goal=6&id=week1";

void press(TestApp& app, const Practice::Action& action) { app.act(action); }

void work(TestApp& app, int questions) {
  press(app, Practice::Start{});
  app.answer_rightly(questions);
}

int finished(const TestApp& app) { return app.screen<Practice>().round.goal->progress.finished; }

std::int64_t on_offer(const TestApp& app) {
  const std::optional<Move>& move = app.model.shared.who.move();
  return move && move->stage == Move::Stage::asked ? count_answers(move->batches) : 0;
}

}  // namespace

TEST_CASE("a pupil claims the guest's whole run, across reloads and resets, and can undo it") {
  MemoryStore store;
  TestApp(store, "#practice", 1).answer_rightly(10);
  {
    TestApp first(store, homework, 2);
    work(first, 2);
    press(first, Practice::ResetCounters{});
    first.answer_rightly();
  }
  TestApp second(store, homework, 3);
  work(second, 3);
  const std::string ana = second.add_pupil("Ana");
  CHECK((on_offer(second) == 6 && stored_answers(store, ana).empty()));

  TestApp third(store, homework, 4);
  REQUIRE(on_offer(third) == 6);
  third.tell_who(who::MoveAnswers{});
  CHECK((finished(third) == 6 && third.screen<Practice>().round.stage == Round::Stage::finished));
  CHECK(stored_answers(store, guest_id).size() == 10);
  third.tell_who(who::UndoMove{});
  CHECK((finished(third) == 0 && on_offer(third) == 6 && stored_answers(store, ana).empty()));
  third.tell_who(who::MoveAnswers{});
  third.pick_pupil(guest_id);
  CHECK(finished(third) == 0);
}

TEST_CASE("the guest's run is still offered after a tap on the wrong name, but not once it is left") {
  MemoryStore store;
  TestApp app(store, homework);
  work(app, 2);
  const std::string ben = app.add_pupil("Ben");
  app.add_pupil("Ana");
  CHECK(on_offer(app) == 2);
  app.tell_who(who::LeaveAnswers{});
  app.pick_pupil(ben);
  CHECK(on_offer(app) == 0);
  CHECK(stored_answers(store, guest_id).size() == 2);
}

TEST_CASE("a guest who begins afresh gets none of the last guest's work") {
  MemoryStore store;
  TestApp first(store, homework, 1);
  work(first, 4);
  TestApp app(store, homework, 2);
  CHECK(app.screen<Practice>().round.goal->is_under_way);
  app.tell_who(who::BeginAfresh{});
  CHECK(finished(app) == 0);
  app.tell_who(who::UndoMove{});
  CHECK(finished(app) == 4);
  app.tell_who(who::BeginAfresh{});
  work(app, 1);
  const std::string ben = app.add_pupil("Ben");
  app.tell_who(who::MoveAnswers{});
  app.open("#pupils");
  app.tell_who(who::ClaimGuestWork{});
  CHECK(stored_answers(store, ben).size() == 1);
}

TEST_CASE("two guests in turn each hand in their own") {
  MemoryStore store;
  TestApp app(store, homework);
  for (int guest = 0; guest < 2; ++guest) {
    CHECK(finished(app) == 0);
    work(app, 6);
    app.tell_who(who::HandIn{});
    app.tell_who(who::HandIn{});
    app.open(homework);
  }
  std::vector<std::string> ids;
  for (const effect::Download& file : app.device.downloads) {
    const auto read = read_record(file.bytes);
    CHECK(count_answers(read.record.batches) == 6);
    ids.push_back(read.label.pupil);
  }
  REQUIRE(ids.size() == 4);
  CHECK((ids[0] == ids[1] && ids[1] != ids[2] && ids[2] == ids[3]));
}

TEST_CASE("changing pupil moves nothing and zeroes the counters, and a named sitting takes two steps to move") {
  MemoryStore store;
  TestApp app(store, "#practice");
  const std::string ana = app.add_pupil("Ana");
  app.answer_rightly(3);
  app.respond("1000");
  const std::string ben = app.add_pupil("Ben");
  CHECK(app.screen<Practice>().correct + app.screen<Practice>().incorrect == 0);
  app.tell_who(who::MoveAnswers{});
  CHECK(stored_answers(store, ana).size() == 4);

  app.tell_who(who::AskToMove{});
  app.tell_who(who::MoveAnswers{});
  CHECK(stored_answers(store, ben).size() == 4);
  app.tell_who(who::UndoMove{});
  CHECK(stored_answers(store, ana).size() == 4);
  app.answer_rightly();
  CHECK_FALSE(app.model.shared.who.move());
}

TEST_CASE("work that was handed in is never offered, and what follows it is") {
  MemoryStore store;
  TestApp app(store, homework);
  const std::string ana = app.add_pupil("Ana");
  work(app, 6);
  press(app, Practice::HandIn{});
  const std::string ben = app.add_pupil("Ben");
  CHECK_FALSE(app.model.shared.who.move());

  app.pick_pupil(ana);
  work(app, 2);
  CHECK(app.screen<Practice>().round.goal->progress == AssignmentProgress{6, 6});
  app.pick_pupil(ben);
  app.tell_who(who::AskToMove{});
  app.tell_who(who::MoveAnswers{});
  CHECK(stored_answers(store, ana).size() == 6);
  CHECK(finished(app) == 2);
}

TEST_CASE("a hand-in whose file could not be written is not called saved, and can still be claimed") {
  MemoryStore store;
  TestApp app(store, homework);
  work(app, 6);
  press(app, Practice::HandIn{});
  app.act(Event(event::FileWritten{"Guest hand-in.json", true}));
  CHECK_FALSE(app.model.shared.who.handing_in.way);
  app.add_pupil("Ana");
  CHECK(on_offer(app) == 6);
}

TEST_CASE("a goal with no id keeps its progress through a reset, and goes with the guest's answers") {
  MemoryStore store;
  TestApp app(store, "#practice?goal=6");
  work(app, 2);
  press(app, Practice::ResetCounters{});
  app.answer_rightly();
  CHECK(finished(app) == 3);
  app.add_pupil("Ana");
  CHECK(finished(app) == 0);
  app.tell_who(who::MoveAnswers{});
  CHECK(finished(app) == 3);
}

TEST_CASE("work under the wrong name can be moved from Home, whenever the name is changed") {
  for (const bool changes_first : {false, true}) {
    MemoryStore store;
    TestApp app(store, "#practice");
    const std::string ana = app.add_pupil("Ana");
    const std::string ben = app.add_pupil("Ben");
    app.answer_rightly(3);
    if (changes_first) app.pick_pupil(ana);
    app.open("#");
    if (!changes_first) app.pick_pupil(ana);
    app.tell_who(who::MoveAnswers{});
    CHECK(stored_answers(store, ben).size() == 3);
    app.tell_who(who::AskToMove{});
    app.tell_who(who::MoveAnswers{});
    CHECK(stored_answers(store, ana).size() == 3);
  }
}
