// What the shell does while storage or a language keeps it waiting.
#include <doctest/doctest.h>

#include "fakes/test_app.h"
#include "screens/practice/practice.h"

using namespace tallystick;

namespace {

// Ana, with two answers of an assignment.
std::string start_ana(MemoryStore& store) {
  TestApp app(store, "#practice?goal=5&id=a");
  std::string ana = app.add_pupil("Ana");
  app.act(Practice::Action(Practice::Start{}));
  app.answer_rightly(2);
  return ana;
}

}  // namespace

TEST_CASE("an assignment waits for its pupil, however slow storage is, or however often it fails") {
  MemoryStore store;
  const std::string ana = start_ana(store);
  TestApp::Storage storage = TestApp::Storage::prompt;
  SUBCASE("slow") { storage = TestApp::Storage::slow; }
  SUBCASE("the roster fails") { store.failing = {"roster"}; }
  SUBCASE("the pupil's document fails") { store.failing = {"pupil-"}; }
  TestApp app(store, "#practice?goal=5&id=a", 2, {}, storage);
  for (int i = 0; i < 3; ++i) app.ring_alarm();
  CHECK(waits_for_storage(app.model));
  CHECK(app.model.shared.pupil == ana);

  store.failing.clear();
  app.ring_alarm();
  app.let_storage_answer();
  CHECK(!waits_for_storage(app.model));
  CHECK(app.screen<Practice>().round.goal->progress.finished == 2);
  CHECK(app.device.alarm_milliseconds == 0);
}

TEST_CASE("Practice opens without slow storage, and its answers are the right child's") {
  MemoryStore store;
  const std::string ana = start_ana(store);
  TestApp app(store, "#practice", 2, {}, TestApp::Storage::slow);
  CHECK(!app.model.screen);
  app.ring_alarm();
  CHECK(!waits_for_storage(app.model));
  app.answer_rightly(3);
  app.let_storage_answer();
  CHECK(app.screen<Practice>().correct == 3);
  CHECK(app.model.shared.name_of(app.model.shared.pupil) == "Ana");
  CHECK(stored_answers(store, ana).size() == 5);
}

TEST_CASE("a child can go on without storage, under a notice, and nothing stored is harmed") {
  MemoryStore store;
  const std::string ana = start_ana(store);
  store.failing = {""};
  TestApp app(store, "#practice?goal=5&id=a", 2);
  app.act(Shell::Action(Shell::GoOnWithoutStorage{}));
  CHECK(!waits_for_storage(app.model));
  CHECK(!app.model.shared.store.saving_works());
  app.act(Practice::Action(Practice::Start{}));
  app.answer_rightly();
  app.open("#practice?goal=5&id=a");
  CHECK(app.screen<Practice>().round.goal->progress.finished == 1);
  CHECK(stored_answers(store, ana).size() == 2);
}

TEST_CASE("storage that is cleared under an open page gets its pupils back, with a notice") {
  MemoryStore store;
  TestApp app(store, "#practice");
  const std::string ana = app.add_pupil("Ana");
  app.answer_rightly();
  store.texts.clear();
  app.answer_rightly();
  app.act(Event(event::ChangedElsewhere{"roster"}));
  CHECK(app.notices().find("storage was cleared") != std::string::npos);
  CHECK(TestApp(store, "", 2).model.shared.name_of(ana) == "Ana");
  CHECK(stored_answers(store, ana).size() == 2);
}

TEST_CASE("a language that hangs or fails gives English, and can be tried again") {
  MemoryStore store;
  TestApp app(store, "");
  app.device.hanging = true;
  app.open("#practice?lang=fr");
  CHECK(!app.shows<Practice>());
  CHECK(app.device.alarm_milliseconds < 3000);
  app.ring_alarm();
  CHECK(app.shows<Practice>());
  CHECK(app.model.shell.language.state() == LanguageLoader::State::missing);

  app.device.hanging = false;
  app.act(Shell::Action(Shell::LoadLanguageAgain{}));
  CHECK(app.model.shell.language.state() == LanguageLoader::State::missing);
  CHECK(app.model.shared.words.language() == "en");
  // A catalogue with nothing in it but its mark.
  app.device.catalogues["fr"] = "\xDE\x12\x04\x95";
  app.act(Shell::Action(Shell::LoadLanguageAgain{}));
  CHECK(app.model.shell.language.state() == LanguageLoader::State::loaded);
  CHECK(app.model.shared.words.language() == "fr");
}
