#include <doctest/doctest.h>

#include "fakes/test_app.h"
#include "screens/high_total/high_total.h"

using namespace tallystick;

namespace {

struct DiceApp {
  explicit DiceApp(const std::string& parameters) : app(store, "#high-total?" + parameters, 1, {.voices = "en"}) {}

  void act(const HighTotal::Action& action) { app.act(action); }
  // Gives the total that is asked for, out by `error`.
  void add_up(int error = 0) {
    act(Question::Action(entry::Edit{std::to_string((*game().throws)[*game().adding].total() + error)}));
    act(Question::Action(entry::Submit{}));
  }
  [[nodiscard]] const HighTotal& game() const { return app.screen<HighTotal>(); }
  [[nodiscard]] int rounds_scored() const { return game().players[0].wins + game().players[1].wins + game().ties; }

  MemoryStore store;
  TestApp app;
  Words words;
};

}  // namespace

TEST_CASE("each roll's lines, result and counters agree with its dice") {
  DiceApp table("seed=7");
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
  DiceApp table("");
  table.act(HighTotal::TypeName{0, "Player 2"});
  CHECK(table.game().name(0, table.words) == "Player 2 (1)");
  CHECK(table.game().name(1, table.words) == "Player 2 (2)");
  table.act(HighTotal::TypeName{0, std::string(101, 'a')});
  CHECK(table.game().name(0, table.words) == std::string(100, 'a'));
  CHECK(table.app.notices().starts_with("That name is too long."));
}

TEST_CASE("nothing is given away until both players have added up") {
  DiceApp table("mode=add&seed=7&speak=1");
  table.act(HighTotal::Roll{});
  CHECK(table.app.device.spoken.back().text.starts_with("Player 1, it is your turn. How much is"));
  table.add_up(1);
  CHECK(table.game().round.question.entry.feedback.text == "No. Please try again.");
  table.act(HighTotal::Roll{});
  CHECK(table.game().rolls == 1);
  CHECK(table.game().line(0, table.words).empty());
  table.add_up();
  CHECK(table.app.device.spoken.back().text.starts_with("Very good! Player 2, it is your turn. How much is"));
  CHECK_FALSE(table.game().line(0, table.words).empty());
  CHECK((table.game().line(1, table.words) + table.game().result(table.words)).empty());
  CHECK(table.rounds_scored() == 0);
  table.add_up();
  CHECK(table.rounds_scored() == 1);
  CHECK(table.app.device.spoken.back().text.ends_with(table.game().result(table.words)));

  DiceApp plain("seed=7");
  plain.act(HighTotal::Roll{});
  CHECK(plain.game().line(1, plain.words) == table.game().line(1, table.words));
}

TEST_CASE("a picked pupil's totals go to their record, and anybody else's to the guest") {
  DiceApp table("mode=add");
  const std::string ana = table.app.add_pupil("Ana");
  const std::string ben = table.app.add_pupil("Ben");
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
  REQUIRE(table.app.model.shared.who.move(1));
  table.app.tell_who(who::MoveAnswers{1});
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
  DiceApp table("mode=add");
  table.act(HighTotal::Roll{});
  table.add_up();
  table.act(HighTotal::ChooseMode{HighTotal::Mode::chart});
  CHECK(table.app.device.address_bar == "#high-total?mode=chart");
  CHECK_FALSE(table.game().throws);
  table.act(HighTotal::ThrowMany{1000});
  CHECK(table.game().totals.throws() == 1000);
  CHECK(table.rounds_scored() == 0);

  const DiceApp mistyped("mode=graph");
  CHECK(mistyped.game().mode == HighTotal::Mode::plain);
  CHECK(mistyped.app.notices().find("mode=graph") != std::string::npos);
}

TEST_CASE("the current pupil is Player 1, and cannot be Player 2 as well") {
  DiceApp table("");
  const std::string ana = table.app.add_pupil("Ana");
  table.app.open("#high-total");
  CHECK(table.game().name(0, table.words) == "Ana");
  table.act(HighTotal::PickPupil{1, ana});
  CHECK(table.game().name(1, table.words) == "Player 2");
  CHECK(table.app.notices().starts_with("Ana is already playing."));

  table.app.act(Shell::Action(Shell::ChangePupil{1}));
  table.app.act(Shell::Action(PupilPicker::Action(entry::Edit{"Ben"})));
  table.app.act(Shell::Action(PupilPicker::Action(entry::Submit{})));
  CHECK(table.game().name(1, table.words) == "Ben");
  CHECK(table.app.model.shared.pupil == ana);
}

TEST_CASE("a missed total stays missed, whoever is tapped and after a reload") {
  DiceApp table("mode=add&seed=7");
  const std::string ben = table.app.add_pupil("Ben");
  const std::string ana = table.app.add_pupil("Ana");
  table.act(HighTotal::Roll{});
  table.add_up(1);
  table.act(HighTotal::PickPupil{0, ana});
  table.add_up(1);
  table.app.open("#high-total?mode=add&seed=7");
  table.act(HighTotal::Roll{});
  table.add_up();
  CHECK(stored_answers(table.store, ana).at(2).attempt == 3);

  table.add_up(1);
  table.act(HighTotal::PickPupil{1, ben});
  table.add_up();
  CHECK(stored_answers(table.store, ben).at(0).attempt == 2);
}

TEST_CASE("a second Enter after the last total leaves the result standing") {
  DiceApp table("mode=add");
  table.act(HighTotal::Roll{});
  table.add_up();
  table.add_up();
  table.act(HighTotal::Roll{.by_key = true});
  CHECK(table.game().rolls == 1);
  table.act(HighTotal::Roll{.by_key = true});
  CHECK(table.game().rolls == 2);
}

TEST_CASE("a name that is typed over a pupil's starts the counters at 0, and a correction does not") {
  DiceApp table("seed=7");
  const auto rounds = [&] { return table.game().players[0].wins + table.game().players[1].wins + table.game().ties; };
  table.app.add_pupil("Ana");
  table.act(HighTotal::Roll{});
  table.act(HighTotal::TypeName{0, "Cyy"});
  CHECK(rounds() == 0);
  table.act(HighTotal::Roll{});
  table.act(HighTotal::TypeName{0, "Cy"});
  CHECK(rounds() == 1);
}
