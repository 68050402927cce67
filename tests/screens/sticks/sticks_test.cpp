#include <doctest/doctest.h>

#include "fakes/test_app.h"
#include "screens/sticks/sticks.h"

using namespace tallystick;

namespace {

struct SticksApp {
  explicit SticksApp(const std::string& parameters) : app(store, "#sticks?" + parameters, 1, {.voices = "en"}) {}

  void act(const Sticks::Action& action) { app.act(action); }
  void take(const std::string& typed) {
    act(entry::Edit{typed});
    act(entry::Submit{});
  }
  void take(std::initializer_list<int> counts) {
    for (const int count : counts) take(std::to_string(count));
  }
  [[nodiscard]] const Sticks& game() const { return app.screen<Sticks>(); }
  [[nodiscard]] int left() const { return game().position->left; }
  [[nodiscard]] std::string hint() const { return game().coach.hint_text(words, left()); }
  [[nodiscard]] std::string verdict() const { return verdict_text(words, game().moves, *game().coach.replayed()); }

  MemoryStore store;
  TestApp app;
  Words words;
};

}  // namespace

TEST_CASE("only `start` begins a game of sticks, and the settings go into the link") {
  SticksApp table("first=computer");
  table.act(Sticks::ChooseOpponent{Sticks::Opponent::second_child});
  table.act(Sticks::ChooseFirst{Side::player});
  CHECK_FALSE(table.game().position);
  CHECK(table.app.device.address_bar == "#sticks?first=me&opponent=friend");
  for (const char* typed : {"0", "1000001", "many"}) {
    table.act(Sticks::EditStart{typed});
    table.act(Sticks::Start{});
    CHECK_FALSE(table.game().position);
    CHECK_FALSE(table.game().start_entry.feedback.text.empty());
  }
  table.act(Sticks::EditStart{"1,000,000"});
  table.act(Sticks::Start{});
  CHECK(table.game().range_text(table.words) == "Take 1 to 500000");
  CHECK(table.app.device.address_bar == "#sticks?first=me&opponent=friend&start=1000000");
}

TEST_CASE("an illegal move names the range, and changes nothing") {
  SticksApp table("start=21");
  for (const char* typed : {"0", "11", "4294967297", "", "-1", "2.5"}) {
    table.take(typed);
    CHECK(table.game().take_entry.feedback.text.ends_with("You can take from 1 to 10."));
    CHECK(table.left() == 21);
  }
}

TEST_CASE("one stick loses for whoever goes first") {
  SticksApp table("start=1");
  CHECK(table.game().range_text(table.words) == "Take 1");
  table.take({1});
  CHECK(table.game().headline(table.words) == "Computer won");
  table.act(Sticks::ChooseFirst{Side::rival});
  CHECK(table.game().reply_text(table.words) == "Computer took 1");
  CHECK(table.game().headline(table.words) == "You won");
  CHECK_FALSE(table.game().can_undo());
  CHECK_FALSE(table.game().can_replay());
  CHECK(table.game().wins(Side::player) == 1);
  CHECK(table.game().wins(Side::rival) == 1);
}

TEST_CASE("friends take turns, and have a score of their own") {
  SticksApp table("start=5&opponent=friend&first=computer");
  CHECK(table.game().headline(table.words) == "Player 2, it is your turn");
  table.take({2});
  CHECK(table.game().reply_text(table.words) == "Player 2 took 2");
  CHECK(table.game().headline(table.words) == "Player 1, it is your turn");
  table.take({1, 1, 1});
  CHECK(table.game().headline(table.words) == "Player 2 won");
  CHECK(table.game().score_text(table.words, Side::rival) == "Player 2 wins: 1");
  table.act(Sticks::ChooseOpponent{Sticks::Opponent::perfect});
  CHECK(table.left() == 3);
  CHECK(table.game().wins(Side::rival) == 0);
  table.act(Sticks::ChooseOpponent{Sticks::Opponent::second_child});
  CHECK(table.game().wins(Side::rival) == 1);
}

TEST_CASE("undo takes back the child's move, the computer's reply and the point") {
  SticksApp table("start=8&opponent=perfect&first=computer");
  table.act(Sticks::Undo{});
  CHECK(table.left() == 7);
  table.take({1, 1, 1});
  CHECK(table.game().wins(Side::rival) == 1);
  for (const int left : {1, 3, 7}) {
    REQUIRE(table.game().can_undo());
    table.act(Sticks::Undo{});
    CHECK(table.left() == left);
    CHECK(table.game().wins(Side::rival) == 0);
  }
  CHECK_FALSE(table.game().can_undo());

  SticksApp friends("start=9&opponent=friend");
  friends.take({2, 3});
  friends.act(Sticks::Undo{});
  CHECK(friends.game().position == SticksPosition{7, Side::rival});
}

TEST_CASE("hints grow from a pattern to the move, and end with the turn") {
  SticksApp table("start=21&opponent=perfect");
  CHECK(table.hint().empty());
  table.act(Sticks::AskForHint{});
  CHECK(table.hint().starts_with("Hint: 7 is a trap. Double it"));
  table.act(Sticks::AskForHint{});
  CHECK(table.hint() == "Hint: Try to leave 15. How many must you take from 21?");
  table.act(Sticks::AskForHint{});
  CHECK(table.hint() == "Hint: Take 6, to leave 15.");
  table.take({1});
  CHECK(table.hint().empty());
  table.act(Sticks::AskForHint{});
  CHECK(table.hint().starts_with("Hint: You are in a trap."));
}

TEST_CASE("a child who follows the hints beats the perfect opponent, and finds each trap") {
  SticksApp table("start=1000000&opponent=perfect&seed=2");
  while (!table.game().winner()) {
    for (int ask = 0; ask < 3; ++ask) table.act(Sticks::AskForHint{});
    table.take({std::stoi(table.hint().substr(std::string("Hint: Take ").size()))});
  }
  CHECK(table.game().headline(table.words) == "You won");
  CHECK(table.game().coach.traps_text(table.words) ==
        "Traps found: 1, 3, 7, 15, 31, 63, 127, 255, 511, 1023, 2047, 4095, 8191, 16383, 32767, 65535, 131071, "
        "262143, 524287");
}

TEST_CASE("the replay shows where the game turned, and the child can go on from there") {
  SticksApp table("start=10&opponent=perfect");
  table.act(Sticks::Replay{0});
  CHECK_FALSE(table.game().coach.replayed());
  table.take({1, 1, 1, 1});
  CHECK_FALSE(table.game().coach.has_found(7));
  table.act(Sticks::Replay{0});
  CHECK(table.game().move_text(table.words, table.game().moves[0]) == "You took 1 and left 9.");
  CHECK(table.verdict() == "This is where the game turned. Taking 3 would have left 7, a trap.");
  CHECK(table.game().coach.traps_text(table.words) == "Traps found: 7");
  table.act(Sticks::Retry{});
  CHECK(table.left() == 10);
  CHECK(table.game().wins(Side::rival) == 1);
}

TEST_CASE("the replay blames no move of a game that began in a trap") {
  SticksApp table("start=7&opponent=perfect");
  table.take({1, 1, 1});
  table.act(Sticks::Replay{deciding_move(table.game().moves)});
  CHECK(table.verdict() == "7 is a trap, so there was never a winning move. Try swapping who goes first.");
}

TEST_CASE("a turn of sticks is read aloud as it stands on the screen") {
  SticksApp table("start=5&opponent=perfect&speak=1");
  const auto& spoken = table.app.device.spoken;
  CHECK(spoken.back().text == "Sticks left: 5. Take 1 to 2");
  table.take({2});
  CHECK(spoken.back().text == "Good move! Leaving 3 is a trap. Computer took 1. Sticks left: 2. Take 1");
  table.take({1});
  CHECK(spoken.back().text.ends_with("Computer took 1. You won"));
}

TEST_CASE("a start that was typed is used when the first player changes") {
  SticksApp table("start=21&first=computer");
  table.act(Sticks::EditStart{"40"});
  table.act(Sticks::ChooseFirst{Side::player});
  CHECK(table.left() == 40);
}
