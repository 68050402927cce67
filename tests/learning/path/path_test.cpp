#include "learning/path/path.h"

#include <doctest/doctest.h>

#include <algorithm>

#include "learning/pupil.h"

using namespace tallystick;
using namespace tallystick::samples;
using enum Operation;

namespace {

Pupil pupil_at(int step) {
  return {[step](const Fact& fact, const std::vector<Answer>&) { return step_of(fact) < step; }, 3000};
}

int step_asked(const Answer& answer) { return step_of(as_fact(answer.problem).value_or(Fact{})); }

}  // namespace

TEST_CASE("the path holds every fact once, from adding within 5 to dividing to 144") {
  std::vector<Fact> left = chosen_facts({.operations = {add, subtract, multiply, divide}, .tables_to = 12});
  for (int step = 1; step <= path_length; ++step) {
    CHECK(step_facts(step).size() >= 9);
    for (const Fact& fact : step_facts(step)) {
      REQUIRE(std::erase(left, fact) == 1);
      REQUIRE(step_of(fact) == step);
    }
    CHECK(path_step(step).us_grade >= path_step(step - 1).us_grade);
    CHECK(path_step(step).english_year >= path_step(step - 1).english_year);
  }
  CHECK(left.empty());
  CHECK(step_of({add, 2, 3}) == 1);
  CHECK(step_of({add, 3, 3}) == 3);
  CHECK(step_of({multiply, 7, 8}) == 10);
  CHECK(step_of({divide, 12, 12}) == path_length);
}

TEST_CASE("placement finds any child's step within one session, whatever their age") {
  for (const int age : {5, 7, 8, 9, 11}) {
    for (int step = 1; step <= path_length; ++step) {
      CAPTURE(age);
      CAPTURE(step);
      Pupil pupil = pupil_at(step);
      pupil.play({.path = Path{step_for_age(age)}});
      CHECK(pupil.place.step == step);
      CHECK_FALSE(pupil.place.probe);
      // Another device has the answers, but not the age.
      CHECK(find_place({}, replay(pupil.record, monday + day), 6).step == step);
    }
  }
}

TEST_CASE("a child who counts out a step's facts is placed at it, unless speed does not matter") {
  for (const FluencyLimit limit : {FluencyLimit{6}, FluencyLimit{}}) {
    Pupil pupil;
    pupil.takes = [](const Fact& fact) { return step_of(fact) == 5 ? 9000 : 2000; };
    pupil.play({.path = Path{3}, .limit = limit});
    CHECK(pupil.place.step == (limit ? 5 : path_length));
    CHECK(pupil.place.finished == !limit);
  }
}

TEST_CASE("a child moves on when a step is fluent, and old steps come back for review") {
  Pupil pupil = pupil_at(3);
  const TrainerPlan plan{.path = Path{3}};
  for (int session = 0; session < 3; ++session) {
    const std::vector<Answer> answers = pupil.play(plan);
    CHECK(std::ranges::max(answers, {}, step_asked).problem.operation == add);
    CHECK(pupil.place.step == 3);
  }
  // From here on, the child keeps whatever they are asked.
  std::vector<Fact> asked;
  pupil.knows = [&](const Fact& fact, const std::vector<Answer>&) {
    asked.push_back(fact);
    return step_of(fact) < 3 || std::ranges::count(asked, fact) > 1;
  };
  for (int session = 0; session < 12 && pupil.place.step == 3; ++session) {
    const std::vector<Answer> answers = pupil.play(plan);
    const auto reviews = std::ranges::count_if(answers, [](const Answer& answer) { return step_asked(answer) < 3; });
    CHECK(reviews * 10 >= std::ssize(answers));
  }
  CHECK(pupil.place.step == 4);
  const Mastery mastery = replay(pupil.record, monday + (30 * day));
  const auto fluent = [&](const Fact& fact) { return mastery.has_been_fluent(fact, 6); };
  CHECK(std::ranges::count_if(step_facts(3), fluent) >= 41);
}

TEST_CASE("a stretch of the path keeps a child within it") {
  for (const int step : {1, path_length + 1}) {
    Pupil pupil = pupil_at(step);
    for (const Answer& answer : pupil.play({.path = Path{.first = 7, .last = 9}})) {
      REQUIRE((step_asked(answer) >= 7 && step_asked(answer) <= 9));
    }
    CHECK(pupil.place.step == (step == 1 ? 7 : 9));
  }
}
