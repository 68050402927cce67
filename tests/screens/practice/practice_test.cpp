#include <doctest/doctest.h>

#include "fakes/test_app.h"
#include "screens/practice/practice.h"

using namespace tallystick;

TEST_CASE("every response is counted and saved, with its try and its time") {
  MemoryStore store;
  TestApp app(store, "#practice?problems=6x7,8+1");
  const auto& practice = app.screen<Practice>();
  app.respond("40");
  app.respond("41");
  CHECK(practice.round.question.entry.feedback.text == "No. Please try again.");
  CHECK(practice.round.question.entry.typed.empty());
  CHECK(practice.round.question.text(Words()) == "How much is 6 times 7?");
  app.respond(" 042. ");
  CHECK(practice.round.question.entry.feedback.text == "Very good!");
  CHECK(practice.round.question.text(Words()) == "How much is 8 plus 1?");
  CHECK(practice.correct == 1);
  CHECK(practice.incorrect == 2);
  app.respond("9");
  CHECK(practice.round.question.problem == Problem{Operation::multiply, 6, 7});

  const std::vector<Answer> answers = stored_answers(store, guest_id);
  REQUIRE(answers.size() == 4);
  CHECK(answers[0] == Answer{{Operation::multiply, 6, 7}, 40, 1, 2000, 1'773'000'002});
  CHECK(answers[2].attempt == 3);
  CHECK(answers[3] == Answer{{Operation::add, 8, 1}, 9, 1, 2000, 1'773'000'008});
}

TEST_CASE("what is no number moves no counter, and each cause has its own message") {
  MemoryStore store;
  TestApp app(store, "#practice");
  std::map<std::string, int> messages;
  for (const char* typed : {"", "abc", "6*7", "4.5", "-3", "4 2", "1234567890123"}) {
    app.respond(typed);
    ++messages[app.screen<Practice>().round.question.entry.feedback.text];
  }
  CHECK(messages.size() == 7);
  CHECK(app.screen<Practice>().correct + app.screen<Practice>().incorrect == 0);
  CHECK(stored_answers(store, guest_id).empty());
}

TEST_CASE("resetting the counters erases nothing, and the next pupil is not offered the last one's answers") {
  MemoryStore store;
  TestApp app(store, "#practice");
  app.answer_rightly(3);
  app.act(Practice::Action(Practice::ResetCounters{}));
  CHECK(app.screen<Practice>().correct == 0);
  CHECK(app.screen<Practice>().offers_change_of_pupil);
  app.add_pupil("Ben");
  CHECK(!app.model.shared.who.move());
  CHECK(stored_answers(store, guest_id).size() == 3);
}

TEST_CASE("the controls change the link, so that a reload gives the same drill") {
  MemoryStore store;
  TestApp app(store, "#practice?tables=2&seed=4");
  app.act(Practice::Action(Practice::ChooseOperation{4}));
  CHECK(app.device.address_bar == "#practice?tables=2&seed=4&op=4");
  CHECK(app.screen<Practice>().round.question.problem.right == 2);
  app.act(Practice::Action(Practice::ChooseLevel{Level::to_twenty}));
  CHECK(TestApp(store, app.device.address_bar).screen<Practice>().source.drill ==
        Drill{{Operation::divide}, Level::to_twenty});
}

TEST_CASE("an assignment belongs to its id and its pupil, and goes on from where it was left") {
  MemoryStore store;
  const std::string link = "#practice?problems=1+1,2+2,3+3&goal=3&id=week1";
  {
    TestApp first(store, link);
    CHECK(first.screen<Practice>().round.stage == Round::Stage::waiting);
    first.add_pupil("Ana");
    first.act(Practice::Action(Practice::Start{}));
    first.respond("5");
    first.answer_rightly(2);
  }
  CHECK(TestApp(store, "#practice?goal=3&id=week2", 2).screen<Practice>().round.goal->progress.finished == 0);

  TestApp later(store, link, 3);
  later.act(Practice::Action(Practice::Start{}));
  CHECK(later.screen<Practice>().round.question.problem.left == 3);
  later.answer_rightly();
  CHECK(later.screen<Practice>().round.stage == Round::Stage::finished);
  CHECK(later.screen<Practice>().round.goal->progress == AssignmentProgress{3, 2});

  later.act(Practice::Action(Practice::HandIn{}));
  REQUIRE(later.device.downloads.size() == 1);
  CHECK(later.device.downloads[0].name == "Ana hand-in 2026-03-08.json");
  CHECK(assignment_progress(read_record(later.device.downloads[0].bytes).record.batches, "week1") ==
        AssignmentProgress{3, 2});

  later.add_pupil("Ben");
  CHECK(later.screen<Practice>().round.stage == Round::Stage::waiting);
  CHECK(later.screen<Practice>().round.goal->progress.finished == 0);
}

TEST_CASE("speech needs both a wish for it and a voice for the language") {
  MemoryStore store;
  const std::string link = "#practice?problems=6x7,2+2&speak=1";
  CHECK(TestApp(store, link, 1, {.voices = "fr-FR"}).device.spoken.empty());
  CHECK(TestApp(store, "#practice", 1, {.voices = "en-GB"}).device.spoken.empty());
  TestApp app(store, link);
  app.act(Event(event::VoicesChanged{"fr-FR,en_GB"}));
  app.respond("42");
  REQUIRE(app.device.spoken.size() == 2);
  CHECK(app.device.spoken[0].text == "How much is 6 times 7?");
  CHECK(app.device.spoken[1].text == "Very good! How much is 2 plus 2?");
  CHECK(app.device.tones.empty());
}

TEST_CASE("`Show me` moves neither counter, and the question is not right first time") {
  MemoryStore store;
  TestApp app(store, "#practice?problems=6x7,2+2&goal=2&id=a");
  const auto& practice = app.screen<Practice>();
  app.act(Practice::Action(Practice::Start{}));
  app.act(Practice::Action(Question::Action(Help::ShowMe{})));
  CHECK(practice.correct + practice.incorrect == 0);
  app.answer_rightly(2);
  CHECK(practice.round.goal->progress == AssignmentProgress{2, 1});
  CHECK(stored_answers(store, guest_id).at(0).support == Support::show_me);
}
