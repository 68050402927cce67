#include "learning/garden/garden.h"

#include <doctest/doctest.h>

#include "learning/path/path.h"
#include "learning/pupil.h"

using namespace tallystick;
using namespace tallystick::samples;

namespace {

constexpr Fact planted{Operation::multiply, 6, 7};

Plant plant_of(const Mastery& mastery, std::int64_t now, FluencyLimit limit = 6) {
  const Garden garden = grow_garden(mastery, limit, now);
  return *std::ranges::find(garden.beds[static_cast<std::size_t>(step_of(planted) - 1)].plants, planted, &Plant::fact);
}

}  // namespace

TEST_CASE("a new garden has a seed for every fact, in a bed for each step") {
  const Garden garden = grow_garden({}, 6, monday);
  CHECK(garden.beds.size() == 15);
  CHECK(garden.count(Growth::seed) == (2 * 11 * 11) + (13 * 13) + (13 * 12));
  for (const Bed& bed : garden.beds) CHECK(std::ranges::none_of(bed.plants, &Plant::is_thirsty));
}

TEST_CASE("a seed sprouts once it is right, and flowers once it is fluent") {
  Mastery mastery;
  mastery.add(wrong(planted.problem(), monday), 0);
  CHECK(plant_of(mastery, monday).growth == Growth::seed);
  mastery.add({planted.problem(), 42, 2, 0, monday + 5, Support::show_me}, 0);
  CHECK(plant_of(mastery, monday).growth == Growth::sprout);
  for (const int days : {1, 2}) mastery.add(right(planted.problem(), monday + (days * day), 9000), 0);
  CHECK(plant_of(mastery, monday + (2 * day)).growth == Growth::sprout);
  CHECK(plant_of(mastery, monday + (2 * day), std::nullopt).growth == Growth::flower);
  for (const int days : {3, 4}) mastery.add(right(planted.problem(), monday + (days * day), 5000), 0);
  CHECK(plant_of(mastery, monday + (4 * day)).growth == Growth::flower);
  CHECK(plant_of(mastery, monday + (4 * day), 3).growth == Growth::flower);
}

TEST_CASE("a plant that is due is thirsty until it is practised, and a year away costs nothing") {
  Mastery mastery;
  for (const int seconds : {0, 60}) mastery.add(right(planted.problem(), monday + seconds), 0);
  CHECK_FALSE(plant_of(mastery, monday + day).is_thirsty);
  const std::int64_t later = monday + (200 * day);
  const Garden before = grow_garden(mastery, 6, later);
  CHECK(plant_of(mastery, later).is_thirsty);
  CHECK(plant_of(mastery, monday + (365 * day)).growth == Growth::flower);
  mastery.add(right(planted.problem(), later), 0);
  const GardenNews news = what_grew(before, grow_garden(mastery, 6, later));
  CHECK(news.watered == 1);
  CHECK(news.grown.empty());
}

TEST_CASE("no answer and no change of typing speed ever shrinks a plant or sends an animal away") {
  Random random(11);
  Mastery mastery;
  Garden before = grow_garden(mastery, 6, monday);
  int grown = 0;
  for (int round = 1; round <= 150; ++round) {
    const std::int64_t now = monday + (round * day);
    mastery.add(Typing{12, random.between(500, 9000)});
    for (int i = 0; i < 10; ++i) {
      const Problem asked = step_facts(1)[random.index(step_facts(1).size())].problem();
      mastery.add(random.one_in(3) ? wrong(asked, now + i) : right(asked, now + i, random.between(4000, 14'000)), 0);
    }
    const Garden after = grow_garden(mastery, 6, now);
    const GardenNews lost = what_grew(after, before);
    REQUIRE(lost.grown.empty());
    REQUIRE(lost.finished_steps.empty());
    grown += static_cast<int>(what_grew(before, after).finished_steps.size());
    before = after;
  }
  CHECK(grown == 1);
}

TEST_CASE("practising a bed asks only its facts, and a child who knows them finishes it in two sessions") {
  for (int step = 1; step <= path_length; ++step) {
    CAPTURE(step);
    Pupil pupil;
    for (int session = 0; session < 2; ++session) {
      for (const Answer& answer : pupil.play({.step = step}))
        REQUIRE(step_of(as_fact(answer.problem).value_or(Fact{})) == step);
    }
    const GardenNews news = what_grew(grow_garden({}, 6, monday),
                                      grow_garden(replay(pupil.record, monday + (2 * day)), 6, monday + (2 * day)));
    CHECK(news.finished_steps == std::vector{step});
  }
}
