#include <doctest/doctest.h>

#include "fakes/lesson.h"
#include "screens/practice/practice.h"

using namespace tallystick;

namespace {

constexpr const char* homework = "#practice?goal=6&id=week1";

void press(Lesson& lesson, const Practice::Action& action) { lesson.act(action); }

void work(Lesson& lesson, int questions) {
  press(lesson, Practice::Start{});
  lesson.answer_rightly(questions);
}

int finished(const Lesson& lesson) { return lesson.screen<Practice>().round.goal->progress.finished; }

std::int64_t on_offer(const Lesson& lesson) {
  const std::optional<Move>& move = lesson.model.shared.who.move();
  return move && move->stage == Move::Stage::asked ? count_answers(move->batches) : 0;
}

}  // namespace

TEST_CASE("a pupil claims the guest's whole run, across reloads and resets, and can undo it") {
  MemoryStore store;
  Lesson(store, "#practice", 1).answer_rightly(10);
  {
    Lesson first(store, homework, 2);
    work(first, 2);
    press(first, Practice::ResetCounters{});
    first.answer_rightly();
  }
  Lesson second(store, homework, 3);
  work(second, 3);
  const std::string ana = second.add_pupil("Ana");
  CHECK((on_offer(second) == 6 && stored_answers(store, ana).empty()));

  Lesson third(store, homework, 4);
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
  Lesson lesson(store, homework);
  work(lesson, 2);
  const std::string ben = lesson.add_pupil("Ben");
  lesson.add_pupil("Ana");
  CHECK(on_offer(lesson) == 2);
  lesson.tell_who(who::LeaveAnswers{});
  lesson.pick_pupil(ben);
  CHECK(on_offer(lesson) == 0);
  CHECK(stored_answers(store, guest_id).size() == 2);
}

TEST_CASE("a guest who begins afresh gets none of the last guest's work") {
  MemoryStore store;
  Lesson first(store, homework, 1);
  work(first, 4);
  Lesson lesson(store, homework, 2);
  CHECK(lesson.screen<Practice>().round.goal->is_under_way);
  lesson.tell_who(who::BeginAfresh{});
  CHECK(finished(lesson) == 0);
  lesson.tell_who(who::UndoMove{});
  CHECK(finished(lesson) == 4);
  lesson.tell_who(who::BeginAfresh{});
  work(lesson, 1);
  const std::string ben = lesson.add_pupil("Ben");
  lesson.tell_who(who::MoveAnswers{});
  lesson.open("#pupils");
  lesson.tell_who(who::ClaimGuestWork{});
  CHECK(stored_answers(store, ben).size() == 1);
}

TEST_CASE("two guests in turn each hand in their own") {
  MemoryStore store;
  Lesson lesson(store, homework);
  for (int guest = 0; guest < 2; ++guest) {
    CHECK(finished(lesson) == 0);
    work(lesson, 6);
    lesson.tell_who(who::HandIn{});
    lesson.tell_who(who::HandIn{});
    lesson.open(homework);
  }
  std::vector<std::string> ids;
  for (const effect::Download& file : lesson.device.downloads) {
    const auto read = read_record(file.bytes);
    CHECK(count_answers(read.record.batches) == 6);
    ids.push_back(read.label.pupil);
  }
  REQUIRE(ids.size() == 4);
  CHECK((ids[0] == ids[1] && ids[1] != ids[2] && ids[2] == ids[3]));
}

TEST_CASE("changing pupil moves nothing and zeroes the counters, and a named sitting takes two steps to move") {
  MemoryStore store;
  Lesson lesson(store, "#practice");
  const std::string ana = lesson.add_pupil("Ana");
  lesson.answer_rightly(3);
  lesson.respond("1000");
  const std::string ben = lesson.add_pupil("Ben");
  CHECK(lesson.screen<Practice>().correct + lesson.screen<Practice>().incorrect == 0);
  lesson.tell_who(who::MoveAnswers{});
  CHECK(stored_answers(store, ana).size() == 4);

  lesson.tell_who(who::AskToMove{});
  lesson.tell_who(who::MoveAnswers{});
  CHECK(stored_answers(store, ben).size() == 4);
  lesson.tell_who(who::UndoMove{});
  CHECK(stored_answers(store, ana).size() == 4);
  lesson.answer_rightly();
  CHECK_FALSE(lesson.model.shared.who.move());
}

TEST_CASE("work that was handed in is never offered, and what follows it is") {
  MemoryStore store;
  Lesson lesson(store, homework);
  const std::string ana = lesson.add_pupil("Ana");
  work(lesson, 6);
  press(lesson, Practice::HandIn{});
  const std::string ben = lesson.add_pupil("Ben");
  CHECK_FALSE(lesson.model.shared.who.move());

  lesson.pick_pupil(ana);
  work(lesson, 2);
  CHECK(lesson.screen<Practice>().round.goal->progress == AssignmentProgress{6, 6});
  lesson.pick_pupil(ben);
  lesson.tell_who(who::AskToMove{});
  lesson.tell_who(who::MoveAnswers{});
  CHECK(stored_answers(store, ana).size() == 6);
  CHECK(finished(lesson) == 2);
}

TEST_CASE("a hand-in whose file could not be written is not called saved, and can still be claimed") {
  MemoryStore store;
  Lesson lesson(store, homework);
  work(lesson, 6);
  press(lesson, Practice::HandIn{});
  lesson.act(Event(event::FileWritten{"Guest hand-in.json", true}));
  CHECK_FALSE(lesson.model.shared.who.handing_in.way);
  lesson.add_pupil("Ana");
  CHECK(on_offer(lesson) == 6);
}

TEST_CASE("a goal with no id keeps its progress through a reset, and goes with the guest's answers") {
  MemoryStore store;
  Lesson lesson(store, "#practice?goal=6");
  work(lesson, 2);
  press(lesson, Practice::ResetCounters{});
  lesson.answer_rightly();
  CHECK(finished(lesson) == 3);
  lesson.add_pupil("Ana");
  CHECK(finished(lesson) == 0);
  lesson.tell_who(who::MoveAnswers{});
  CHECK(finished(lesson) == 3);
}
