#include <doctest/doctest.h>

#include <algorithm>
#include <map>
#include <set>

#include "learning/garden/garden.h"
#include "learning/pupil.h"

using namespace tallystick;
using namespace tallystick::samples;

namespace {

const TrainerPlan aged_seven{.path = Path{.suggested = step_for_age(7)}};

Fact fact_of(const Answer& answer) { return as_fact(answer.problem).value_or(Fact{}); }

// Taps 0 at once until the answer is stated.
void guess_a_question(Sitter& sitter, std::int64_t& now) {
  const std::int64_t answer = sitter.problem().answer();
  for (int miss = 0; miss < 3; ++miss) sitter.respond(answer + 40, 600, ++now);
  sitter.respond(answer, 1500, now += 2, Support::answer);
}

}  // namespace

TEST_CASE("a child who is always right gets new facts every day at any speed, and few with a 0") {
  for (int seconds = 4; seconds <= 8; ++seconds) {
    CAPTURE(seconds);
    Pupil pupil{.milliseconds = 1000 * seconds};
    std::set<Problem> met;
    int asked = 0;
    int with_zero = 0;
    for (int session = 0; session < 10; ++session) {
      const std::size_t before = met.size();
      const std::vector<Answer> answers = pupil.play(aged_seven);
      for (const Answer& answer : answers) {
        const Fact fact = fact_of(answer);
        if (!rule_of(fact)) met.insert(answer.problem);
        asked += session >= 5 ? 1 : 0;
        with_zero += session >= 5 && std::min(fact.first, fact.second) == 0 ? 1 : 0;
      }
      CHECK(met.size() - before >= 3);
      CHECK(std::ranges::adjacent_find(answers, {}, &Answer::response) == answers.end());
    }
    CHECK(20 * with_zero < asked);
  }
}

TEST_CASE("a child who is right within the limit, though never quick, finishes beds") {
  for (const TrainerPlan& plan : {aged_seven, TrainerPlan{.step = 3}}) {
    Pupil pupil{.milliseconds = 5000};
    for (int session = 0; session < 10; ++session) pupil.play(plan);
    const std::int64_t now = monday + (10 * day);
    CHECK(std::ranges::any_of(grow_garden(replay(pupil.record, now), 6, now).beds, &Bed::is_finished));
  }
}

TEST_CASE("a child who is right but slow is taught a way that is not counting") {
  Sitter sitter({.step = 5}, {}, Random(1), monday);
  int lessons = 0;
  for (std::int64_t now = monday; !sitter.is_done(); now += 8) {
    const Fact fact = sitter.fact();
    if (sitter.support() == Support::lesson && std::min(fact.first, fact.second) > 2) {
      ++lessons;
      CHECK_FALSE(lesson_for(fact, sitter.mastery(), now).is_counting());
    }
    sitter.respond(sitter.problem().answer(), sitter.number_to_type() ? 1000 : 8000, now);
  }
  CHECK(lessons > 0);
}

TEST_CASE("a beginner who misses whatever was not taught gets mostly lessons") {
  for (const TrainerPlan& plan :
       {TrainerPlan{}, TrainerPlan{.step = 8}, TrainerPlan{.path = Path{7, 13, false, true}}}) {
    Pupil pupil{[](const Fact& fact, const std::vector<Answer>& earlier) {
      return std::ranges::any_of(earlier, [&](const Answer& answer) {
        const Fact other = fact_of(answer);
        return other == fact || (rule_of(fact) && rule_of(fact) == rule_of(other));
      });
    }};
    const std::vector<Answer> answers = pupil.play(plan);
    const auto misses = std::ranges::count_if(answers, [](const Answer& answer) { return !answer.is_right(); });
    CHECK(std::ranges::count(answers, Support::lesson, &Answer::support) >= 2 * misses);
  }
}

TEST_CASE("a fact that is missed three times gets its lesson that day") {
  int taught = 0;
  for (std::uint64_t seed = 1; seed <= 10; ++seed) {
    Pupil pupil{[](const Fact& fact, const std::vector<Answer>&) { return fact.first != 7; }};
    pupil.seed = seed;
    const std::vector<Answer> answers = pupil.play({.goal = 100});
    std::map<Problem, int> misses;
    // The last few have no time left to come back.
    for (auto answer = answers.begin(); answer != answers.end() - 10; ++answer) {
      if (answer->is_right() || rule_of(fact_of(*answer)) || ++misses[answer->problem] != 3) continue;
      const auto next = std::ranges::find(answer + 1, answers.end(), answer->problem, &Answer::problem);
      REQUIRE(next != answers.end());
      CHECK(next->support == Support::lesson);
      ++taught;
    }
  }
  CHECK(taught >= 10);
}

TEST_CASE("a strong child's days are short once nothing is left, and a short day stays done") {
  Pupil pupil;
  const TrainerPlan plan{.path = Path{.suggested = step_for_age(10)}};
  for (int session = 1; session < 8; ++session) pupil.play(plan);
  for (int session = 8; session <= 15; ++session) {
    CHECK(pupil.play(plan).size() == 20);
    const std::int64_t today = day_number(pupil.record.back().started, 0);
    CHECK(effort_on(today, pointers(pupil.record)).share_of_session(false) == 1);
    CHECK(broken_session(today, pointers(pupil.record), false).first == nullptr);
  }
  CHECK(pupil.place.knows_every_step);
}

TEST_CASE("a guesser who then asks to be shown, and takes their time, finishes the session") {
  std::int64_t now = monday;
  Sitter sitter({.path = Path{}}, {}, Random(1), now);
  while (sitter.number_to_type()) sitter.respond(sitter.problem().answer(), 1000, now);
  for (int question = 0; question < 3; ++question) guess_a_question(sitter, now);
  for (int question = 0; question < 40; ++question)
    sitter.respond(sitter.problem().answer(), 9000, now += 9, Support::show_me);
  CHECK(sitter.is_done());
}

TEST_CASE("guesses do not place a child, and a slow wrong answer is no guess") {
  std::int64_t now = monday;
  Sitter sitter({.path = Path{.first = 7, .last = 13}}, {}, Random(1), now);
  while (sitter.number_to_type()) sitter.respond(sitter.problem().answer(), 1000, now);
  for (int question = 0; question < 10; ++question) guess_a_question(sitter, now);
  while (!sitter.is_done()) sitter.respond(sitter.problem().answer(), 3000, now += 3);
  CHECK(sitter.place().step >= 8);

  GuessWatch watch;
  for (int attempt = 1; attempt <= 10; ++attempt) watch.add({{Operation::multiply, 7, 9}, 17, attempt, 12'000, monday});
  CHECK(watch.is_earnest());
}

TEST_CASE("the bar never runs back, though a child slips on a day of review") {
  Pupil pupil;
  const TrainerPlan plan{.path = Path{.first = 1, .last = 2, .stops = true}};
  for (int session = 0; session < 4; ++session) pupil.play(plan);
  std::int64_t now = monday + (4 * day);
  Sitter sitter(plan, replay(pupil.record, now), Random(1), now);
  for (int question = 1; !sitter.is_done(); ++question) {
    const float before = sitter.progress();
    if (question == 15) sitter.respond(sitter.problem().answer() + 1, 2000, now += 2);
    sitter.respond(sitter.problem().answer(), 2000, now += 2);
    REQUIRE(sitter.progress() >= before);
  }
  CHECK(sitter.summary().questions == 20);
}

TEST_CASE("the table of 1 is mostly not times 0") {
  const std::vector<Answer> answers = Pupil{}.play({.facts = {.tables = {1}}});
  CHECK(4 * std::ranges::count(answers, 0, &Answer::response) < std::ssize(answers));
}

TEST_CASE("a child who is wildly wrong at first, and then right by themselves, is not guessing") {
  GuessWatch watch;
  const Problem problem{Operation::multiply, 7, 8};
  for (int question = 0; question < 20; ++question) {
    watch.add({problem, 900, 1, 500, monday});
    watch.add({problem, 56, 2, 4000, monday});
    REQUIRE(watch.is_earnest());
  }
}

TEST_CASE("guessed answers grow no plant and move no bar, and a child who settles down goes on") {
  std::int64_t now = monday;
  Sitter sitter({.step = 10}, {}, Random(1), now);
  while (sitter.number_to_type()) sitter.respond(sitter.problem().answer(), 1000, now);
  guess_a_question(sitter, now);
  const float progress = sitter.progress();
  for (int question = 0; question < 100; ++question) {
    // One in ten is lucky.
    if (question % 10 == 9) sitter.respond(sitter.problem().answer(), 600, ++now);
    guess_a_question(sitter, now);
    REQUIRE(sitter.progress() == progress);
  }
  CHECK(grow_garden(sitter.mastery(), 6, now).count(Growth::seed) == 567);

  for (int question = 0; question < 15; ++question) sitter.respond(sitter.problem().answer(), 4000, now += 4);
  CHECK(sitter.progress() > progress);
  CHECK(grow_garden(sitter.mastery(), 6, now).count(Growth::seed) < 567);
}
