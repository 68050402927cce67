#include <doctest/doctest.h>

#include <set>

#include "learning/race/simulated_racers.h"

using namespace tallystick;
using namespace tallystick::racers;

namespace {

constexpr Problem raced_fact{Operation::multiply, 6, 7};

Answer right_in(int milliseconds) { return {raced_fact, 42, 1, milliseconds}; }

int metres_of(std::optional<int> pace, std::vector<Answer> answers, bool is_timed = true) {
  return RaceRun{is_timed, true, pace, std::move(answers)}.metres();
}

}  // namespace

TEST_CASE("against a friend, a right first answer goes 10 m, up to 20 m if it is quick, and a miss nowhere") {
  CHECK(metres_of(3000, {right_in(50'000)}) == 10);
  CHECK(metres_of(3000, {right_in(3000)}) == 10);
  CHECK(metres_of(3000, {right_in(2000)}) == 15);
  CHECK(metres_of(3000, {right_in(1500)}) == 20);
  CHECK(metres_of(3000, {right_in(1)}) == 20);
  CHECK(metres_of(3000, {{raced_fact, 41, 1, 2000}, {raced_fact, 42, 2, 2000}}) == 0);
}

TEST_CASE("with no record or no clock, time makes no difference") {
  for (const int taken : {500, 90'000}) {
    CHECK(metres_of(std::nullopt, {right_in(taken)}) == 13);
    CHECK(metres_of(3000, {right_in(taken)}, false) == 13);
  }
}

TEST_CASE("the child who improves most wins, and of two new children the one with more right") {
  CHECK(metres_of(6000, std::vector(8, right_in(3300))) == 144);
  CHECK(metres_of(2500, std::vector(8, right_in(2400))) == 80);
  CHECK(metres_of(std::nullopt, std::vector(8, right_in(1500))) == 104);
  CHECK(metres_of(std::nullopt, {right_in(9000), right_in(8000), right_in(7000), right_in(6000)}) == 52);
}

TEST_CASE("more right answers, or quicker ones, never go less far") {
  Random random(3);
  for (int race = 0; race < 3000; ++race) {
    const std::optional<int> pace = race % 3 == 0 ? std::nullopt : std::optional(random.between(800, 12'000));
    std::vector<Answer> answers;
    for (int i = 0; i < 8; ++i) {
      const int response = random.one_in(4) ? 41 : 42;
      answers.push_back({raced_fact, response, 1, random.between(300, 15'000)});
    }
    const int before = metres_of(pace, answers);
    Answer& changed = answers[random.index(answers.size())];
    const bool was_right = changed.is_right();
    changed.milliseconds = random.between(1, was_right ? changed.milliseconds : 60'000);
    changed.response = 42;
    REQUIRE(metres_of(pace, answers) >= before + (was_right ? 0 : 10));
  }
}

TEST_CASE("the pace is the time for each right answer lately, and needs eight of them") {
  const std::vector<Fact> facts{{Operation::multiply, 6, 7}};
  Sitting sitting;
  const std::vector<const Sitting*> sittings{&sitting};
  sitting.answers.assign(7, right_in(6000));
  sitting.answers.insert(sitting.answers.end(), 20, {{Operation::multiply, 2, 2}, 4, 1, 900});
  sitting.answers.insert(sitting.answers.end(), 20, {raced_fact, 41, 1, 900});
  CHECK_FALSE(usual_milliseconds(sittings, facts, 0));
  sitting.answers.insert(sitting.answers.end(), 200, right_in(6000));
  sitting.answers.insert(sitting.answers.end(), 50, right_in(3000));
  CHECK(usual_milliseconds(sittings, facts, 0) == 4500);
  sitting.answers.insert(sitting.answers.end(), 50, {raced_fact, 41, 1, 1000});
  CHECK(usual_milliseconds(sittings, facts, 0) == 4000);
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
  CHECK(facts.size() > 50);
  for (const Fact& fact : facts) CHECK((fact.first != 7 && fact.second != 7 && std::min(fact.first, fact.second) > 1));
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

TEST_CASE("a simulated six-year-old wins 35 to 65% of races against a ten-year-old") {
  const double wins = race_many({six_year_old(), 2}, {ten_year_old(), 2}, 1000, 11).wins;
  CHECK(wins >= 35);
  CHECK(wins <= 65);
}

TEST_CASE("a simulated pupil who tries beats one who guesses") {
  CHECK(race_many({six_year_old()}, {.child = ten_year_old(), .in_race = {.guesses = true}}, 100, 12).wins > 90);
}
