#include <doctest/doctest.h>

#include "classroom/names.h"
#include "fakes/test_app.h"
#include "screens/practice/practice.h"
#include "screens/pupils/pupils.h"

using namespace tallystick;

TEST_CASE("a sitting moves whole to the pupil who really answered, and counts once") {
  MemoryStore store;
  TestApp app(store, "#practice");
  const std::string ana = app.add_pupil("Ana");
  app.answer_rightly(2);
  app.open("#practice");
  app.answer_rightly(130);
  const std::string ben = app.add_pupil("Ben");
  app.tell_who(who::AskToMove{});
  app.answer_rightly();
  app.tell_who(who::MoveAnswers{});
  CHECK(stored_answers(store, ana).size() == 2);
  CHECK(stored_answers(store, ben).size() == 131);
}

TEST_CASE("a pupil claims the guest's work, and what the guest does next is the guest's") {
  MemoryStore store;
  TestApp guest_tab(store, "#practice", 1);
  guest_tab.answer_rightly(3);
  TestApp app(store, "#pupils", 2);
  const std::string ana = app.add_pupil("Ana");
  app.tell_who(who::ClaimGuestWork{});
  app.tell_who(who::UndoMove{});
  CHECK(stored_answers(store, guest_id).size() == 3);
  app.tell_who(who::ClaimGuestWork{});
  app.tell_who(who::ClaimGuestWork{});
  CHECK(stored_answers(store, ana).size() == 3);

  guest_tab.act(Event(event::ChangedElsewhere{std::string(roster_key)}));
  guest_tab.answer_rightly();
  CHECK(stored_answers(store, ana).size() == 3);
  CHECK(stored_answers(store, guest_id).size() == 1);
}

TEST_CASE("a device numbers its batches on, through reloads and in every tab") {
  MemoryStore store;
  TestApp first(store, "#practice", 1);
  first.answer_rightly();
  TestApp(store, "#practice", 2).answer_rightly(2);
  first.act(Event(event::ChangedElsewhere{"device"}));
  first.open("#practice");
  first.answer_rightly(3);
  const std::vector<Batch> batches = store.everything().batches;
  REQUIRE(batches.size() == 3);
  for (const Batch& batch : batches) {
    CHECK(batch.sitting.sequence == std::ssize(batch.sitting.answers));
    CHECK(is_id(batch.sitting.device));
    CHECK(batch.sitting.device == batches[0].sitting.device);
  }
}

TEST_CASE("a removal can be undone, and a second tab does not undo it") {
  MemoryStore store;
  TestApp app(store, "#pupils", 1);
  const std::string ana = app.add_pupil("Ana");
  TestApp other_tab(store, "#pupils", 2);
  app.act(Pupils::Action(Pupils::Remove{}));
  CHECK(app.model.shared.pupil == guest_id);
  other_tab.add_pupil("Ana");
  CHECK(count_pupils(TestApp(store, "", 3).model.shared.roster) == 1);
  app.act(Pupils::Action(Pupils::UndoRemoval{}));
  CHECK(app.model.shared.pupil == ana);
  CHECK(count_pupils(TestApp(store, "", 4).model.shared.roster) == 2);
}

TEST_CASE("a name past the limit is refused, and stays in the box") {
  MemoryStore store;
  TestApp app(store, "");
  CHECK(app.add_pupil(std::string(longest_name + 1, 'a')) == guest_id);
  CHECK(app.model.shell.picker->typed.size() == longest_name + 1);
  CHECK(app.model.shell.picker->feedback.text.find("100") != std::string::npos);
  CHECK(app.add_pupil(" \u200F ") == guest_id);
  CHECK(app.model.shared.name_of(app.add_pupil(std::string(longest_name, 'a'))).size() == longest_name);
}

TEST_CASE("a damaged roster comes back from its spare copy") {
  MemoryStore store;
  const std::string ana = TestApp(store, "").add_pupil("Ana");
  // Reading it makes one document of its journal.
  CHECK(TestApp(store, "", 3).notices().empty());
  store.texts.at("roster").resize(30);
  const TestApp app(store, "#practice", 2);
  CHECK(app.model.shared.pupil == ana);
  CHECK(app.notices().find("damaged") != std::string::npos);
  CHECK(store.record("roster").roster == app.model.shared.roster);
}

TEST_CASE("a record from a newer version is named and left as it is") {
  MemoryStore store;
  const std::string key = document_key(TestApp(store, "").add_pupil("Ana"));
  const std::string newer = R"({"format":"tallystick","version":99})";
  store.texts[key] = newer;
  TestApp app(store, "#practice?goal=5&id=a", 2);
  CHECK(app.notices().find("Ana was saved by a newer version") != std::string::npos);
  app.act(Practice::Action(Practice::Start{}));
  app.answer_rightly();
  CHECK(store.record(key).batches.size() == 1);
  CHECK(store.texts[key] == newer);
}

TEST_CASE("a name that the device has asks before it adds anybody") {
  MemoryStore store;
  TestApp app(store, "#pupils");
  const std::string ana = app.add_pupil("Ana Muñoz");
  app.add_pupil("Ben");
  const PupilPicker& picker = app.screen<Pupils>().picker;
  const auto pick = [&](const PupilPicker::Action& action) { app.act(Pupils::Action(action)); };
  pick(entry::Edit{" ana  munoz"});
  pick(entry::Submit{});
  pick(entry::Submit{});
  REQUIRE(picker.namesakes.size() == 1);
  pick(PupilPicker::Pick{picker.namesakes[0].id});
  CHECK(app.model.shared.pupil == ana);
  CHECK((picker.typed.empty() && count_pupils(app.model.shared.roster) == 2));

  pick(entry::Edit{"Ben"});
  pick(entry::Submit{});
  pick(PupilPicker::SomeoneElse{});
  pick(PupilPicker::SomeoneElse{});
  CHECK(count_pupils(app.model.shared.roster) == 3);
}

TEST_CASE("a PIN guards each renaming and removal, and the removal can be undone after a reload") {
  MemoryStore store;
  TestApp app(store, "#pupils");
  const std::string ana = app.add_pupil("Ana");
  set_device_setting(app.model.shared.roster, setting_key::pin, "4071");
  const auto type_pin = [&](const char* pin) {
    app.act(Pupils::Action(PinLock::Action(entry::Edit{pin})));
    app.act(Pupils::Action(PinLock::Action(entry::Submit{})));
  };
  const auto rename = [&] {
    app.act(Pupils::Action(Pupils::EditName{"Anna"}));
    app.act(Pupils::Action(Pupils::FinishEditing{}));
    return app.model.shared.name_of(ana);
  };
  app.act(Pupils::Action(Pupils::BeginEditing{}));
  type_pin("1234");
  CHECK(rename() == "Ana");
  type_pin("4071");
  CHECK(rename() == "Anna");

  app.act(Pupils::Action(Pupils::Remove{}));
  CHECK(count_pupils(app.model.shared.roster) == 1);
  type_pin("4071");
  CHECK(count_pupils(app.model.shared.roster) == 0);

  TestApp later(store, "#pupils", 2);
  later.act(Pupils::Action(Pupils::UndoRemoval{}));
  CHECK(later.model.shared.pupil == ana);
  CHECK_FALSE(last_removed(later.model.shared));
}
