// What the shell does while storage or a language keeps it waiting.
#include <doctest/doctest.h>

#include "fakes/lesson.h"
#include "screens/practice/practice.h"

using namespace tallystick;

namespace {

// Ana, with two answers of an assignment.
std::string start_ana(MemoryStore& store) {
  Lesson lesson(store, "#practice?goal=5&id=a");
  std::string ana = lesson.add_pupil("Ana");
  lesson.act(Practice::Action(Practice::Start{}));
  lesson.answer_rightly(2);
  return ana;
}

}  // namespace

TEST_CASE("an assignment waits for its pupil, however slow storage is, or however often it fails") {
  MemoryStore store;
  const std::string ana = start_ana(store);
  Lesson::Storage storage = Lesson::Storage::prompt;
  SUBCASE("slow") { storage = Lesson::Storage::slow; }
  SUBCASE("the roster fails") { store.failing = {"roster"}; }
  SUBCASE("the pupil's document fails") { store.failing = {"pupil-"}; }
  Lesson lesson(store, "#practice?goal=5&id=a", 2, {}, storage);
  for (int i = 0; i < 3; ++i) lesson.ring_alarm();
  CHECK(waits_for_storage(lesson.model));
  CHECK(lesson.model.shared.pupil == ana);

  store.failing.clear();
  lesson.ring_alarm();
  lesson.let_storage_answer();
  CHECK(!waits_for_storage(lesson.model));
  CHECK(lesson.screen<Practice>().round.goal->progress.finished == 2);
  CHECK(lesson.device.alarm_milliseconds == 0);
}

TEST_CASE("Practice opens without slow storage, and its answers are the right child's") {
  MemoryStore store;
  const std::string ana = start_ana(store);
  Lesson lesson(store, "#practice", 2, {}, Lesson::Storage::slow);
  CHECK(!lesson.model.screen);
  lesson.ring_alarm();
  CHECK(!waits_for_storage(lesson.model));
  lesson.answer_rightly(3);
  lesson.let_storage_answer();
  CHECK(lesson.screen<Practice>().correct == 3);
  CHECK(lesson.model.shared.name_of(lesson.model.shared.pupil) == "Ana");
  CHECK(stored_answers(store, ana).size() == 5);
}

TEST_CASE("a child can go on without storage, under a notice, and nothing stored is harmed") {
  MemoryStore store;
  const std::string ana = start_ana(store);
  store.failing = {""};
  Lesson lesson(store, "#practice?goal=5&id=a", 2);
  lesson.act(Shell::Action(Shell::GoOnWithoutStorage{}));
  CHECK(!waits_for_storage(lesson.model));
  CHECK(!lesson.model.shared.store.saving_works());
  lesson.act(Practice::Action(Practice::Start{}));
  lesson.answer_rightly();
  lesson.open("#practice?goal=5&id=a");
  CHECK(lesson.screen<Practice>().round.goal->progress.finished == 1);
  CHECK(stored_answers(store, ana).size() == 2);
}

TEST_CASE("storage that is cleared under an open page gets its pupils back, with a notice") {
  MemoryStore store;
  Lesson lesson(store, "#practice");
  const std::string ana = lesson.add_pupil("Ana");
  lesson.answer_rightly();
  store.texts.clear();
  lesson.answer_rightly();
  lesson.act(Event(event::ChangedElsewhere{"roster"}));
  CHECK(lesson.notices().find("storage was cleared") != std::string::npos);
  CHECK(Lesson(store, "", 2).model.shared.name_of(ana) == "Ana");
  CHECK(stored_answers(store, ana).size() == 2);
}

TEST_CASE("a language that hangs or fails gives English, and can be tried again") {
  MemoryStore store;
  Lesson lesson(store, "");
  lesson.device.hanging = true;
  lesson.open("#practice?lang=fr");
  CHECK(!lesson.shows<Practice>());
  CHECK(lesson.device.alarm_milliseconds < 3000);
  lesson.ring_alarm();
  CHECK(lesson.shows<Practice>());
  CHECK(lesson.model.shell.language.state() == LanguageLoader::State::missing);

  lesson.device.hanging = false;
  lesson.act(Shell::Action(Shell::LoadLanguageAgain{}));
  CHECK(lesson.model.shell.language.state() == LanguageLoader::State::missing);
  CHECK(lesson.model.shared.words.language() == "en");
  // A catalogue with nothing in it but its mark.
  lesson.device.catalogues["fr"] = "\xDE\x12\x04\x95";
  lesson.act(Shell::Action(Shell::LoadLanguageAgain{}));
  CHECK(lesson.model.shell.language.state() == LanguageLoader::State::loaded);
  CHECK(lesson.model.shared.words.language() == "fr");
}
