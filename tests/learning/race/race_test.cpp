#include <doctest/doctest.h>

#include <set>

#include "learning/race/simulated_racers.h"

using namespace tallystick;
using namespace tallystick::racers;

namespace {

constexpr Problem raced_fact{Operation::multiply, 6, 7};

Answer right_in(int milliseconds) { return {raced_fact, 42, 1, milliseconds}; }

// 2.0, 2.1, … 3.9 seconds, with no miss.
Pace steady_pace() {
  Pace pace;
  for (int i = 0; i < 20; ++i) pace.add(right_in(2000 + (100 * i)));
  return pace;
}

}  // namespace

TEST_CASE("against a friend, a quicker answer goes further, a slow one a little way, and a miss nowhere") {
  const auto metres = [](const Answer& answer) { return RaceRun{true, steady_pace(), {answer}}.metres(); };
  CHECK(metres(right_in(1900)) == 20);
  CHECK(metres(right_in(2950)) == 10);
  CHECK(metres(right_in(50'000)) == 1);
  CHECK(metres({raced_fact, 41, 1, 2000}) == 0);
  CHECK(metres({raced_fact, 42, 2, 2000}) == 0);
}

TEST_CASE("with no clock, time makes no difference") {
  CHECK(RaceRun{false, steady_pace(), {right_in(500)}}.metres() == 10);
  CHECK(RaceRun{false, steady_pace(), {right_in(90'000)}}.metres() == 10);
}

TEST_CASE("every right first try moves a racer on, and nothing moves them back") {
  Random random(3);
  for (int race = 0; race < 200; ++race) {
    RaceRun run{true, race % 2 == 0 ? steady_pace() : Pace{}};
    for (int i = 0; i < 8; ++i) {
      const int before = run.metres();
      const bool misses = random.one_in(4);
      run.answers.push_back({raced_fact, misses ? 41 : 42, 1, random.between(300, 4000)});
      CHECK((misses ? run.metres() == before : run.metres() > before));
    }
  }
}

TEST_CASE("a last run is replayed by its times, or with no clock by its questions") {
  const std::vector<Answer> answers{
      right_in(2000), {raced_fact, 41, 1, 3000, 5}, {raced_fact, 42, 2, 0, 9}, right_in(1000)};
  const RaceRun timed{.answers = answers};
  CHECK(timed.so_far(1999, 0).metres() == 0);
  CHECK(timed.so_far(9999, 0).metres() == 10);
  CHECK(timed.so_far(10'000, 0).metres() == 20);
  const RaceRun untimed{.is_timed = false, .answers = answers};
  CHECK(untimed.so_far(0, 2).metres() == 10);
  CHECK(untimed.so_far(0, 3).metres() == 20);
}

TEST_CASE("a race takes the facts that are known, and a dozen where too few are") {
  const std::vector<Fact> choice = chosen_facts({});
  CHECK(race_facts(choice, Mastery(), 0).size() == 12);
  Mastery mastery;
  for (int round = 0; round < 3; ++round) {
    for (const Fact& fact : choice) {
      const bool knows = fact.first != 7 && fact.second != 7;
      mastery.add(Answer{fact.problem(), fact.problem().answer() + (knows ? 0 : 1), 1, 1500, round * seconds_a_day}, 0);
    }
  }
  const std::vector<Fact> facts = race_facts(choice, mastery, 3 * seconds_a_day);
  CHECK(facts.size() > 60);
  for (const Fact& fact : facts) CHECK((fact.first != 7 && fact.second != 7));
}

TEST_CASE("a deck deals every fact each round, and none twice running") {
  const std::vector<Fact> all = chosen_facts({});
  for (int size = 1; size <= 5; ++size) {
    FactDeck deck({all.begin(), all.begin() + size}, Random(7));
    Problem last = raced_fact;
    for (int round = 0; round < 30; ++round) {
      std::set<Problem> dealt;
      for (int i = 0; i < size; ++i) {
        const Problem next = deck.deal();
        CHECK((size == 1 || next != last));
        dealt.insert(last = next);
      }
      CHECK(std::ssize(dealt) == size);
    }
  }
}

TEST_CASE("a simulated six-year-old wins 40 to 60% of races against a ten-year-old") {
  const double wins = race_many({six_year_old(), 2}, {ten_year_old(), 2}, 1000, 11).wins;
  CHECK(wins >= 40);
  CHECK(wins <= 60);
}

TEST_CASE("a simulated pupil who tries beats one who guesses or stalls, whatever that one did before") {
  const Child ten = ten_year_old();
  for (const Entrant& cheat :
       {Entrant{.child = ten, .in_race = {.guesses = true}}, Entrant{.child = ten, .in_race = {2}},
        Entrant{.child = ten, .other_days = 6, .on_other_days = {3}, .in_race = {3}}}) {
    CHECK(race_many({six_year_old()}, cheat, 100, 12).wins > 90);
  }
}

TEST_CASE("stalling for days does not slow the usual pace") {
  const std::vector<Fact> facts{{Operation::multiply, 6, 7}};
  Sitting sitting;
  sitting.answers.assign(32, right_in(2000));
  sitting.answers.insert(sitting.answers.end(), 200, right_in(4000));
  const std::vector<const Sitting*> sittings{&sitting};
  CHECK(usual_pace(sittings, facts, facts, 0).milliseconds == std::vector(32, 2000));
}

TEST_CASE("a pace that was only ever stalled wins no more than an ordinary run") {
  const RaceRun run{true, steady_pace(), std::vector(8, right_in(900))};
  CHECK(run.metres() >= 78);
  CHECK(run.metres() <= 82);
}
