#include "learning/garden/stars.h"

#include <doctest/doctest.h>

#include <functional>

#include "learning/pupil.h"

using namespace tallystick;
using namespace tallystick::samples;

namespace {

// A simulated child's response to a problem at some try, and the milliseconds that it takes.
struct Try {
  std::int64_t response = 0;
  int milliseconds = 0;
};
using Answering = std::function<Try(const Problem&, Random&)>;

// The stars of ten daily sessions. As on the screen, a lesson gives the answer, and a
// third miss states it.
int stars_in_ten_days(const Answering& child, const TrainerPlan& plan = {}, bool reads_lessons = true) {
  Random random(5);
  Mastery mastery;
  for (int session = 0; session < 10; ++session) {
    std::int64_t clock = (monday + (session * day)) * 1000;
    samples::Sitter trainer(plan, mastery, Random(random.next()), clock / 1000);
    // A guesser's session has no end of its own.
    for (int tries = 0; tries < 400 && !trainer.is_done(); ++tries) {
      if (const auto number = trainer.number_to_type()) {
        trainer.respond(*number, 1000, clock / 1000);
        continue;
      }
      const bool is_stated = trainer.misses() >= 3;
      const bool is_taught = trainer.support() == Support::lesson;
      Try tried = child(trainer.problem(), random);
      if (is_stated || (is_taught && reads_lessons)) tried.response = trainer.problem().answer();
      clock += tried.milliseconds;
      trainer.respond(tried.response, tried.milliseconds, clock / 1000, is_stated ? Support::answer : Support::none);
    }
    mastery = trainer.mastery();
  }
  return mastery.reward().stars;
}

struct Tally {
  void add(const Answer& answer) {
    guesses.add(answer);
    stars.add(answer, guesses);
  }
  [[nodiscard]] Reward reward() const { return stars.reward(); }

  GuessWatch guesses;
  StarTally stars;
};

Answering trier(int percent_right, int milliseconds) {
  return [=](const Problem& problem, Random& random) {
    const bool is_right = random.between(1, 100) <= percent_right;
    return Try{problem.answer() + (is_right ? 0 : random.between(1, 3)),
               random.between(milliseconds * 3 / 4, milliseconds * 5 / 4)};
  };
}

Answering guesser(int milliseconds, int largest) {
  return [=](const Problem& /*problem*/, Random& random) { return Try{random.between(0, largest), milliseconds}; };
}

}  // namespace

TEST_CASE("the weakest child earns stars as fast as the strongest") {
  const int strongest = stars_in_ten_days(trier(100, 1200));
  CHECK(strongest == 50);
  for (const Answering& weaker : {trier(90, 3000), trier(70, 6000), trier(40, 12'000)}) {
    const int stars = stars_in_ten_days(weaker);
    CHECK(stars >= strongest);
    CHECK(stars <= 2 * strongest);
  }
}

TEST_CASE("a short session earns its stars by the minute, like any other") {
  CHECK(stars_in_ten_days(trier(100, 15'100), {.short_session = true}) == 50);
  CHECK(stars_in_ten_days(trier(100, 3000), {.short_session = true}) == 10);
}

TEST_CASE("wild guessing earns no star, quick or slow, timed or not") {
  for (const bool is_short : {false, true}) {
    CAPTURE(is_short);
    CHECK(stars_in_ten_days(guesser(600, 9), {.short_session = is_short}, false) == 0);
    CHECK(stars_in_ten_days(guesser(5000, 999), {.short_session = is_short}, false) == 0);
  }
}

TEST_CASE("one slip costs only its own time, and a guesser who settles down earns again") {
  const Problem problem{Operation::multiply, 6, 7};
  const auto steps_after = [&](int wild_guesses) {
    Tally tally;
    std::int64_t when = monday;
    for (int i = 0; i < wild_guesses; ++i) tally.add(Answer{problem, 1, 1, 500, ++when});
    for (int i = 0; i < 9; ++i) tally.add(right(problem, when += 6, 6000));
    return tally.reward().toward_next;
  };
  CHECK(steps_after(0) == 9);
  CHECK(steps_after(1) == 9);
  CHECK(steps_after(100) == 6);
}

TEST_CASE("staying wrong at one question earns half a minute and no more") {
  Tally tally;
  for (int attempt = 1; attempt <= 50; ++attempt)
    tally.add(Answer{{Operation::multiply, 6, 7}, 41, attempt, 6000, monday + (std::int64_t{6} * attempt)});
  CHECK(tally.reward().stars == 0);
  CHECK(tally.reward().toward_next == 5);
}

TEST_CASE("looking away earns half a minute at a fact, and a long sum earns the time that it takes") {
  Tally fact;
  fact.add(right({Operation::multiply, 6, 7}, monday, 3'600'000));
  CHECK(fact.reward().stars == 0);
  CHECK(fact.reward().toward_next == 5);
  Tally long_sum;
  long_sum.add(right({Operation::multiply, 386, 47}, monday, 120'000));
  CHECK(long_sum.reward().stars == 2);
}

TEST_CASE("the stars of a version 1 record stand: one for ten right answers, however quick") {
  std::vector<Answer> answers;
  for (int i = 0; i < 137; ++i) {
    answers.push_back({{Operation::add, 3, 4}, 99, 1, 300, monday + i});
    answers.push_back({{Operation::add, 3, 4}, 7, 2, 300, monday + i});
  }
  const Reward reward = replay({sitting(answers)}, monday + day).reward();
  CHECK(reward.stars == 13);
  CHECK(reward.toward_next == 7);
}
