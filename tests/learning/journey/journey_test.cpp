#include "learning/journey/journey.h"

#include <doctest/doctest.h>

#include "learning/journey/ranks.h"
#include "learning/pupil.h"

namespace tallystick {
namespace {

using Kind = Remark::Kind;
constexpr Problem seven_eights{Operation::multiply, 7, 8};

struct Traveller {
  static Answer answer(const Problem& problem, bool is_right, int day, int milliseconds = 3000) {
    return {.problem = problem,
            .response = problem.answer() + (is_right ? 0 : 1),
            .milliseconds = milliseconds,
            .when = samples::monday + (day * samples::day)};
  }
  void sit(std::vector<Answer> answers) {
    record.push_back({.activity = Activity::trainer, .started = answers[0].when, .answers = std::move(answers)});
  }
  [[nodiscard]] Journey on(int day, FluencyLimit limit = default_fluency_seconds) const {
    std::vector<const Sitting*> sittings;
    for (const Sitting& sitting : record) sittings.push_back(&sitting);
    return {sittings, samples::monday + (day * samples::day), 0, limit};
  }
  // Each is a fact of its own, so only runs are noticed.
  static std::vector<Remark> run(Journey& journey, int length, int day) {
    std::vector<Remark> remarks;
    for (int i = 0; i < length; ++i) {
      journey.add(answer({Operation::add, i / 10, i % 10}, true, day), 0);
      if (journey.is_remark_new()) remarks.push_back(journey.remark.value_or(Remark()));
    }
    return remarks;
  }

  std::vector<Sitting> record;
};

TEST_CASE_FIXTURE(Traveller, "only weeks and days with practice count, so a holiday skips no place") {
  for (const int day : {0, 0, 1, 21, 22, 23}) sit({answer(seven_eights, true, day)});
  const Travels travels = on(23).travels;
  CHECK((travels.weeks == 1 && travels.days == 4 && travels.days_this_week == 2 && travels.has_begun_this_week));
  CHECK(on(23).days_by_week == std::vector{2, 2});
  CHECK(on(70).days_by_week == std::vector{2, 3, 0});
  CHECK((on(70).travels.weeks == 2 && !on(70).travels.has_begun_this_week));
}

TEST_CASE_FIXTURE(Traveller, "a fact that was missed on its last day is noticed once, with the days since") {
  sit({answer(seven_eights, false, 0), answer(seven_eights, true, 0)});
  for (const int day : {1, 3}) {
    Journey journey = on(day);
    run(journey, 2, day);
    journey.add(answer(seven_eights, true, day), 0);
    CHECK(journey.remark == Remark{Kind::comeback, day, {Operation::multiply, 7, 8}});
    journey.add(answer(seven_eights, true, day), 0);
    CHECK(journey.comebacks == 1);
  }
  CHECK(on(0).comebacks == 0);
}

TEST_CASE_FIXTURE(Traveller, "runs are counted truly, and the best ever is told when it is passed") {
  sit(std::vector(7, answer(seven_eights, true, 0)));
  Journey journey = on(1);
  CHECK(run(journey, 26, 1) ==
        std::vector<Remark>{{Kind::run, 5}, {Kind::longest_run, 8}, {Kind::run, 10}, {Kind::run, 25}});
  journey.add(answer(seven_eights, false, 1), 0);
  CHECK((!journey.remark && journey.longest_run == 26 && journey.has_beaten_best_run));
  CHECK(run(journey, 9, 1) == std::vector<Remark>{{Kind::run, 5}});
}

TEST_CASE_FIXTURE(Traveller, "a quickest time is noticed, but never for an untimed child") {
  sit(std::vector(3, answer(seven_eights, true, 0, 4000)));
  for (const FluencyLimit limit : {FluencyLimit(6), FluencyLimit()}) {
    Journey journey = on(1, limit);
    for (int i = 0; i < 9; ++i) journey.add(answer({Operation::add, i, 3}, false, 1), 0);
    journey.add(answer(seven_eights, true, 1, 2000), 0);
    CHECK(journey.is_remark_new() == limit.has_value());
  }
}

TEST_CASE_FIXTURE(Traveller, "an answer with a lesson on show neither adds to a run nor ends it") {
  Journey journey = on(0);
  run(journey, 3, 0);
  Answer taught = answer(seven_eights, true, 0);
  taught.support = Support::lesson;
  journey.add(taught, 0);
  run(journey, 1, 0);
  CHECK(journey.longest_run == 4);
}

TEST_CASE_FIXTURE(Traveller, "work outside a session counts towards records, but is no journey") {
  sit(std::vector(3, answer(seven_eights, true, 0, 5000)));
  sit(std::vector(95, answer(seven_eights, true, 1, 1000)));
  record.back().activity = Activity::practice;
  Journey journey = on(2);
  CHECK(journey.travels.days == 1);
  for (int i = 0; i < 9; ++i) journey.add(answer({Operation::add, i, 3}, false, 2), 0);
  journey.add(answer(seven_eights, true, 2, 2000), 0);
  CHECK(!journey.remark);
  CHECK(run(journey, 1, 2) == std::vector<Remark>{{Kind::milestone, 100}});
}

TEST_CASE_FIXTURE(Traveller, "each leg ends once, also in a session that is taken up again") {
  Journey journey({}, samples::monday, 0, 6, 0.45F);
  std::vector<int> legs;
  for (int percent = 46; percent <= 100; ++percent) {
    journey.add(answer(seven_eights, true, 0), static_cast<float>(percent) / 100);
    const Remark remark = journey.remark.value_or(Remark{Kind::run});
    if (journey.is_remark_new() && remark.kind == Kind::arrival) legs.push_back(remark.number);
  }
  CHECK(legs == std::vector{3, 4, 5});
}

TEST_CASE("a tier is kept through bad days, and the next is always in sight") {
  samples::Pupil pupil;
  int tier = 0;
  for (int day = 0; day < 8; ++day) {
    pupil.knows = day < 5 ? samples::knows_all : samples::knows_none;
    pupil.play();
    const Rank rank = speed_rank(samples::replay(pupil.record, samples::monday + (day * samples::day)), 6);
    CHECK(rank.tier >= std::exchange(tier, rank.tier));
    CHECK(rank.have < rank.need);
  }
  CHECK(tier >= 5);
}

TEST_CASE("a slow child has tiers where they are untimed, and none for speed") {
  samples::Pupil pupil{.milliseconds = 9000};
  for (int day = 0; day < 6; ++day) pupil.play({.limit = std::nullopt});
  const auto rank = [&](FluencyLimit limit) {
    return speed_rank(samples::replay(pupil.record, samples::monday + (6 * samples::day)), limit);
  };
  CHECK((rank(6).tier == 0 && rank(std::nullopt).tier == 0));

  SUBCASE("two untimed answers earn no more than two facts") {
    pupil.record.back().answers.resize(2);
    pupil.record.back().terms = "limit=off";
    CHECK((rank(6).tier == 0 && rank(6).have <= 2));
  }
  SUBCASE("what was earned untimed is kept under a limit") {
    for (Sitting& sitting : pupil.record) sitting.terms = "limit=off";
    CHECK((rank(std::nullopt).ladder == Rank::Ladder::facts && rank(std::nullopt).tier >= 1));
    CHECK(rank(6).tier == rank(std::nullopt).tier);
  }
}

TEST_CASE("skills that placement passed unasked earn no tier") {
  const std::vector<SkillStanding> standings{
      {.passed = 4}, {.passed = 3, .questions = 9}, {.passed = 1, .questions = 2}};
  const Rank rank = skills_rank(standings);
  CHECK((rank.tier == 2 && rank.have == 4 && rank.need == 6));
}

}  // namespace
}  // namespace tallystick
