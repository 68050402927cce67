#include "learning/path/placement.h"

#include <doctest/doctest.h>

#include <algorithm>
#include <set>

#include "learning/pupil.h"

using namespace tallystick;
using namespace tallystick::samples;

namespace {

Pupil pupil_at(int step) {
  return {[step](const Fact& fact, const std::vector<Answer>&) { return step_of(fact) < step; }, 3000};
}

int step_asked(const Answer& answer) { return step_of(as_fact(answer.problem).value_or(Fact{})); }

const Path grade_3{.first = 7, .last = 13};

}  // namespace

TEST_CASE(
    "placement finds a child's step in their first session, or in their second where it is far beyond their age") {
  for (const int age : {5, 7, 8, 9, 11}) {
    for (int step = 1; step <= path_length; ++step) {
      CAPTURE(age);
      CAPTURE(step);
      Pupil pupil = pupil_at(step);
      const TrainerPlan plan{.path = Path{.suggested = step_for_age(age)}};
      pupil.play(plan);
      CHECK(pupil.place.step <= step);
      if (step > step_for_age(age) + 5) pupil.play(plan);
      CHECK(pupil.place.step == step);
      CHECK_FALSE(pupil.place.is_trial);
    }
  }
}

TEST_CASE("on a device that does not know the child, placement is at most eight questions, from the plan's middle") {
  for (const Path& path : {Path{}, grade_3}) {
    for (const bool is_short : {false, true}) {
      std::set<Problem> openings;
      for (int step = 1; step <= path_length + 1; ++step) {
        Pupil pupil = pupil_at(step);
        pupil.seed = step;
        const std::vector<Answer> answers = pupil.play({.path = path, .short_session = is_short});
        CHECK(pupil.trials <= 8);
        CHECK(step_asked(answers.front()) == (path.first == 1 ? 8 : 10));
        openings.insert(answers.front().problem);
      }
      CHECK(openings.size() >= 6);
    }
  }
}

TEST_CASE("a child begins at the step on their card, and is not sent below it") {
  for (const int reached : {8, 12, 15}) {
    Path path = grade_3;
    path.reached = reached;
    Pupil pupil = pupil_at(reached);
    pupil.play({.path = path});
    CHECK(pupil.place.step == reached);
    CHECK(pupil.trials <= 2);
  }
}

TEST_CASE("a child who is right but slow stays at the step of their age") {
  Pupil pupil{.milliseconds = 7000};
  const std::vector<Answer> answers = pupil.play({.path = Path{.suggested = step_for_age(7)}});
  CHECK(pupil.place.step == 3);
  // One new fact in three looks back.
  CHECK(3 * std::ranges::count(answers, 3, step_asked) >= 2 * std::ssize(answers));
}

TEST_CASE("a child of grade 3 who is right but slow is not sent back to sums") {
  Pupil pupil{.milliseconds = 7000};
  for (int session = 0; session < 5; ++session) {
    pupil.play({.path = grade_3});
    CHECK(pupil.place.step >= 10);
  }
}

TEST_CASE("a child of grade 3 who lacks sums is taught them, beside the tables that they have reached") {
  Pupil pupil{[](const Fact& fact, const std::vector<Answer>&) {
    return step_of(fact) < 5 || (step_of(fact) >= 7 && step_of(fact) <= 9);
  }};
  pupil.play({.path = grade_3});
  pupil.play({.path = grade_3});
  CHECK(pupil.place.step == 5);
  CHECK(pupil.place.beside == 10);

  // Their card names the sums, and takes nothing away.
  Path card = grade_3;
  card.reached = 5;
  for (Pupil same : {pupil, Pupil{pupil.knows}}) {
    same.play({.path = card});
    CHECK((same.place.step == 5 && same.place.beside == 10));
  }
}

TEST_CASE("a child who has learned the plan goes on, unless the teacher has said to stop") {
  for (const bool stops : {false, true}) {
    Pupil pupil = pupil_at(5);
    const TrainerPlan plan{.path = Path{.first = 1, .last = 4, .stops = stops}};
    pupil.play(plan);
    CHECK_FALSE(pupil.place.finished);
    int highest = 0;
    for (int session = 0; session < 5; ++session)
      highest = std::max(highest, step_asked(std::ranges::max(pupil.play(plan), {}, step_asked)));
    CHECK(pupil.place.finished);
    CHECK(pupil.place.knows_every_step == stops);
    CHECK(pupil.place.step == (stops ? 4 : 5));
    CHECK(highest == pupil.place.step);
  }
}

TEST_CASE("a plan is not finished by a child who keeps its facts only until the end of each session") {
  Pupil pupil{[](const Fact& fact, const std::vector<Answer>& earlier) {
    return rule_of(fact) || std::ranges::count(earlier, fact.problem(), &Answer::problem) > 0;
  }};
  for (int session = 0; session < 20; ++session) {
    pupil.play({.path = Path{.first = 1, .last = 2}});
    REQUIRE_FALSE(pupil.place.finished);
    REQUIRE(pupil.place.step <= 2);
  }
}

TEST_CASE("a child whom the teacher has put on a step neither skips it nor goes below it") {
  for (const int known : {1, path_length + 1}) {
    Pupil pupil = pupil_at(known);
    const std::vector<Answer> answers = pupil.play({.path = Path{.first = 5, .is_own = true}, .goal = 40});
    CHECK(std::ranges::count(answers, 5, step_asked) == 40);
  }
}
