#include <doctest/doctest.h>

#include "fakes/lesson.h"
#include "screens/high_total/high_total.h"

using namespace tallystick;

namespace {

struct DiceLesson {
  explicit DiceLesson(const std::string& parameters)
      : lesson(store, "#high-total?" + parameters, 1, {.voices = "en"}) {}

  void act(const HighTotal::Action& action) { lesson.act(action); }
  // Gives the total that is asked for, out by `error`.
  void add_up(int error = 0) {
    act(Question::Action(entry::Edit{std::to_string((*game().throws)[*game().adding].total() + error)}));
    act(Question::Action(entry::Submit{}));
  }
  [[nodiscard]] const HighTotal& game() const { return lesson.screen<HighTotal>(); }
  [[nodiscard]] int rounds_scored() const { return game().players[0].wins + game().players[1].wins + game().ties; }

  MemoryStore store;
  Lesson lesson;
  Words words;
};

}  // namespace

TEST_CASE("each roll's lines, result and counters agree with its dice") {
  DiceLesson table("seed=7");
  table.act(HighTotal::TypeName{0, " Ana "});
  std::map<std::string, int> results;
  for (int roll = 0; roll < 200; ++roll) {
    table.act(HighTotal::Roll{});
    const auto [ana, second] = *table.game().throws;
    const int lead = ana.first + ana.second - second.first - second.second;
    REQUIRE(table.game().line(0, table.words) == "Ana: " + std::to_string(ana.first) + " + " +
                                                     std::to_string(ana.second) + " = " +
                                                     std::to_string(ana.first + ana.second));
    const std::string result = lead > 0 ? "Ana won" : (lead < 0 ? "Player 2 won" : "Tie");
    REQUIRE(table.game().result(table.words) == result);
    ++results[result];
  }
  CHECK(results.size() == 3);
  CHECK(table.game().players[0].wins == results["Ana won"]);
  CHECK(table.game().players[1].wins == results["Player 2 won"]);
  CHECK(table.game().ties == results["Tie"]);
  CHECK(table.game().totals.throws() == 400);

  table.act(HighTotal::NewGame{});
  CHECK(table.rounds_scored() + table.game().totals.throws() == 0);
  CHECK(table.game().name(0, table.words) == "Player 1");
  CHECK((table.game().line(0, table.words) + table.game().result(table.words)).empty());
}

TEST_CASE("two players with one name stay apart, and a name has a limit") {
  DiceLesson table("");
  table.act(HighTotal::TypeName{0, "Player 2"});
  CHECK(table.game().name(0, table.words) == "Player 2 (1)");
  CHECK(table.game().name(1, table.words) == "Player 2 (2)");
  table.act(HighTotal::TypeName{0, std::string(101, 'a')});
  CHECK(table.game().name(0, table.words) == std::string(100, 'a'));
  CHECK(table.lesson.notices().starts_with("That name is too long."));
}

TEST_CASE("nothing is given away until both players have added up") {
  DiceLesson table("mode=add&seed=7&speak=1");
  table.act(HighTotal::Roll{});
  CHECK(table.lesson.device.spoken.back().text.starts_with("Player 1, it is your turn. How much is"));
  table.add_up(1);
  CHECK(table.game().round.question.entry.feedback.text == "No. Please try again.");
  table.act(HighTotal::Roll{});
  CHECK(table.game().rolls == 1);
  CHECK(table.game().line(0, table.words).empty());
  table.add_up();
  CHECK(table.lesson.device.spoken.back().text.starts_with("Very good! Player 2, it is your turn. How much is"));
  CHECK_FALSE(table.game().line(0, table.words).empty());
  CHECK((table.game().line(1, table.words) + table.game().result(table.words)).empty());
  CHECK(table.rounds_scored() == 0);
  table.add_up();
  CHECK(table.rounds_scored() == 1);
  CHECK(table.lesson.device.spoken.back().text.ends_with(table.game().result(table.words)));

  DiceLesson plain("seed=7");
  plain.act(HighTotal::Roll{});
  CHECK(plain.game().line(1, plain.words) == table.game().line(1, table.words));
}

TEST_CASE("a picked pupil's totals go to their record, and anybody else's to the guest") {
  DiceLesson table("mode=add");
  const std::string ana = table.lesson.add_pupil("Ana");
  const std::string ben = table.lesson.add_pupil("Ben");
  table.act(HighTotal::PickPupil{0, ana});
  table.act(HighTotal::Roll{});
  table.add_up(10);
  table.add_up();
  table.add_up();
  const std::vector<Answer> answers = stored_answers(table.store, ana);
  REQUIRE(answers.size() == 2);
  CHECK_FALSE(answers[0].is_right());
  CHECK(answers[1].attempt == 2);
  CHECK(table.store.record(document_key(ana)).batches.at(0).sitting.activity == Activity::high_total);
  CHECK(stored_answers(table.store, guest_id).size() == 1);
  CHECK(stored_answers(table.store, ben).empty());

  table.act(HighTotal::PickPupil{1, ben});
  REQUIRE(table.lesson.model.shared.who.move(1));
  table.lesson.tell_who(who::MoveAnswers{1});
  CHECK(stored_answers(table.store, ben).size() == 1);
  CHECK(stored_answers(table.store, guest_id).empty());

  // Another child types over Ana's name.
  table.act(HighTotal::TypeName{0, "Cy"});
  table.act(HighTotal::Roll{});
  table.add_up();
  table.add_up();
  CHECK(stored_answers(table.store, ana).size() == 2);
  CHECK(stored_answers(table.store, guest_id).size() == 1);
  CHECK(stored_answers(table.store, ben).size() == 2);
}

TEST_CASE("the mode goes into the link, and a round left halfway counts for nobody") {
  DiceLesson table("mode=add");
  table.act(HighTotal::Roll{});
  table.add_up();
  table.act(HighTotal::ChooseMode{HighTotal::Mode::chart});
  CHECK(table.lesson.device.address_bar == "#high-total?mode=chart");
  CHECK_FALSE(table.game().throws);
  table.act(HighTotal::ThrowMany{1000});
  CHECK(table.game().totals.throws() == 1000);
  CHECK(table.rounds_scored() == 0);

  const DiceLesson mistyped("mode=graph");
  CHECK(mistyped.game().mode == HighTotal::Mode::plain);
  CHECK(mistyped.lesson.notices().find("mode=graph") != std::string::npos);
}

TEST_CASE("the current pupil is Player 1, and cannot be Player 2 as well") {
  DiceLesson table("");
  const std::string ana = table.lesson.add_pupil("Ana");
  table.lesson.open("#high-total");
  CHECK(table.game().name(0, table.words) == "Ana");
  table.act(HighTotal::PickPupil{1, ana});
  CHECK(table.game().name(1, table.words) == "Player 2");
  CHECK(table.lesson.notices().starts_with("Ana is already playing."));

  table.lesson.act(Shell::Action(Shell::ChangePupil{1}));
  table.lesson.act(Shell::Action(PupilPicker::Action(entry::Edit{"Ben"})));
  table.lesson.act(Shell::Action(PupilPicker::Action(entry::Submit{})));
  CHECK(table.game().name(1, table.words) == "Ben");
  CHECK(table.lesson.model.shared.pupil == ana);
}

TEST_CASE("a missed total stays missed, whoever is tapped and after a reload") {
  DiceLesson table("mode=add&seed=7");
  const std::string ben = table.lesson.add_pupil("Ben");
  const std::string ana = table.lesson.add_pupil("Ana");
  table.act(HighTotal::Roll{});
  table.add_up(1);
  table.act(HighTotal::PickPupil{0, ana});
  table.add_up(1);
  table.lesson.open("#high-total?mode=add&seed=7");
  table.act(HighTotal::Roll{});
  table.add_up();
  CHECK(stored_answers(table.store, ana).at(2).attempt == 3);

  table.add_up(1);
  table.act(HighTotal::PickPupil{1, ben});
  table.add_up();
  CHECK(stored_answers(table.store, ben).at(0).attempt == 2);
}

TEST_CASE("a second Enter after the last total leaves the result standing") {
  DiceLesson table("mode=add");
  table.act(HighTotal::Roll{});
  table.add_up();
  table.add_up();
  table.act(HighTotal::Roll{.by_key = true});
  CHECK(table.game().rolls == 1);
  table.act(HighTotal::Roll{.by_key = true});
  CHECK(table.game().rolls == 2);
}
