#include <doctest/doctest.h>

#include "classroom/names.h"
#include "fakes/lesson.h"
#include "screens/practice/practice.h"
#include "screens/pupils/pupils.h"

using namespace tallystick;

TEST_CASE("a sitting moves whole to the pupil who really answered, and counts once") {
  MemoryStore store;
  Lesson lesson(store, "#practice");
  const std::string ana = lesson.add_pupil("Ana");
  lesson.answer_rightly(2);
  lesson.open("#practice");
  lesson.answer_rightly(130);
  const std::string ben = lesson.add_pupil("Ben");
  lesson.tell_who(who::AskToMove{});
  lesson.answer_rightly();
  lesson.tell_who(who::MoveAnswers{});
  CHECK(stored_answers(store, ana).size() == 2);
  CHECK(stored_answers(store, ben).size() == 131);
}

TEST_CASE("a pupil claims the guest's work, and what the guest does next is the guest's") {
  MemoryStore store;
  Lesson guest_tab(store, "#practice", 1);
  guest_tab.answer_rightly(3);
  Lesson lesson(store, "#pupils", 2);
  const std::string ana = lesson.add_pupil("Ana");
  lesson.tell_who(who::ClaimGuestWork{});
  lesson.tell_who(who::UndoMove{});
  CHECK(stored_answers(store, guest_id).size() == 3);
  lesson.tell_who(who::ClaimGuestWork{});
  lesson.tell_who(who::ClaimGuestWork{});
  CHECK(stored_answers(store, ana).size() == 3);

  guest_tab.act(Event(event::ChangedElsewhere{std::string(roster_key)}));
  guest_tab.answer_rightly();
  CHECK(stored_answers(store, ana).size() == 3);
  CHECK(stored_answers(store, guest_id).size() == 1);
}

TEST_CASE("a device numbers its batches on, through reloads and in every tab") {
  MemoryStore store;
  Lesson first(store, "#practice", 1);
  first.answer_rightly();
  Lesson(store, "#practice", 2).answer_rightly(2);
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
  Lesson lesson(store, "#pupils", 1);
  const std::string ana = lesson.add_pupil("Ana");
  Lesson other_tab(store, "#pupils", 2);
  lesson.act(Pupils::Action(Pupils::Remove{}));
  CHECK(lesson.model.shared.pupil == guest_id);
  other_tab.add_pupil("Ana");
  CHECK(count_pupils(Lesson(store, "", 3).model.shared.roster) == 1);
  lesson.act(Pupils::Action(Pupils::UndoRemoval{}));
  CHECK(lesson.model.shared.pupil == ana);
  CHECK(count_pupils(Lesson(store, "", 4).model.shared.roster) == 2);
}

TEST_CASE("a name past the limit is refused, and stays in the box") {
  MemoryStore store;
  Lesson lesson(store, "");
  CHECK(lesson.add_pupil(std::string(longest_name + 1, 'a')) == guest_id);
  CHECK(lesson.model.shell.picker->typed.size() == longest_name + 1);
  CHECK(lesson.model.shell.picker->feedback.text.find("100") != std::string::npos);
  CHECK(lesson.add_pupil(" \u200F ") == guest_id);
  CHECK(lesson.model.shared.name_of(lesson.add_pupil(std::string(longest_name, 'a'))).size() == longest_name);
}

TEST_CASE("a damaged roster comes back from its spare copy") {
  MemoryStore store;
  const std::string ana = Lesson(store, "").add_pupil("Ana");
  // Reading it makes one document of its journal.
  CHECK(Lesson(store, "", 3).notices().empty());
  store.texts.at("roster").resize(30);
  const Lesson lesson(store, "#practice", 2);
  CHECK(lesson.model.shared.pupil == ana);
  CHECK(lesson.notices().find("damaged") != std::string::npos);
  CHECK(store.record("roster").roster == lesson.model.shared.roster);
}

TEST_CASE("a record from a newer version is named and left as it is") {
  MemoryStore store;
  const std::string key = document_key(Lesson(store, "").add_pupil("Ana"));
  const std::string newer = R"({"format":"tallystick","version":99})";
  store.texts[key] = newer;
  Lesson lesson(store, "#practice?goal=5&id=a", 2);
  CHECK(lesson.notices().find("Ana was saved by a newer version") != std::string::npos);
  lesson.act(Practice::Action(Practice::Start{}));
  lesson.answer_rightly();
  CHECK(store.record(key).batches.size() == 1);
  CHECK(store.texts[key] == newer);
}

TEST_CASE("a name that the device has asks before it adds anybody") {
  MemoryStore store;
  Lesson lesson(store, "#pupils");
  const std::string ana = lesson.add_pupil("Ana Muñoz");
  lesson.add_pupil("Ben");
  const PupilPicker& picker = lesson.screen<Pupils>().picker;
  const auto pick = [&](const PupilPicker::Action& action) { lesson.act(Pupils::Action(action)); };
  pick(entry::Edit{" ana  munoz"});
  pick(entry::Submit{});
  pick(entry::Submit{});
  REQUIRE(picker.namesakes.size() == 1);
  pick(PupilPicker::Pick{picker.namesakes[0].id});
  CHECK(lesson.model.shared.pupil == ana);
  CHECK((picker.typed.empty() && count_pupils(lesson.model.shared.roster) == 2));

  pick(entry::Edit{"Ben"});
  pick(entry::Submit{});
  pick(PupilPicker::SomeoneElse{});
  pick(PupilPicker::SomeoneElse{});
  CHECK(count_pupils(lesson.model.shared.roster) == 3);
}

TEST_CASE("a PIN guards each renaming and removal, and the removal can be undone after a reload") {
  MemoryStore store;
  Lesson lesson(store, "#pupils");
  const std::string ana = lesson.add_pupil("Ana");
  set_device_setting(lesson.model.shared.roster, setting_key::pin, "4071");
  const auto type_pin = [&](const char* pin) {
    lesson.act(Pupils::Action(PinLock::Action(entry::Edit{pin})));
    lesson.act(Pupils::Action(PinLock::Action(entry::Submit{})));
  };
  const auto rename = [&] {
    lesson.act(Pupils::Action(Pupils::EditName{"Anna"}));
    lesson.act(Pupils::Action(Pupils::FinishEditing{}));
    return lesson.model.shared.name_of(ana);
  };
  lesson.act(Pupils::Action(Pupils::BeginEditing{}));
  type_pin("1234");
  CHECK(rename() == "Ana");
  type_pin("4071");
  CHECK(rename() == "Anna");

  lesson.act(Pupils::Action(Pupils::Remove{}));
  CHECK(count_pupils(lesson.model.shared.roster) == 1);
  type_pin("4071");
  CHECK(count_pupils(lesson.model.shared.roster) == 0);

  Lesson later(store, "#pupils", 2);
  later.act(Pupils::Action(Pupils::UndoRemoval{}));
  CHECK(later.model.shared.pupil == ana);
  CHECK_FALSE(last_removed(later.model.shared));
}
