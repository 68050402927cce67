#pragma once

#include <algorithm>
#include <cmath>
#include <optional>
#include <vector>

#include "learning/race/race_facts.h"
#include "learning/race/run.h"

// Simulated pupils, for the tests and for `scripts/bench race`. They know nothing of how a race is scored.
namespace tallystick::racers {

struct Child {
  FactChoice facts;
  // For a fact of no difficulty. The hardest takes twice as long, and is missed three times as often.
  double milliseconds = 0;
  double miss_rate = 0;
  // The standard deviations of the logarithm of the time: between answers, and between days.
  double spread = 0;
  double mood = 0;
  // The share of answers before which they look out of the window.
  double daydreams = 0;
};

inline Child six_year_old() { return {{.operations = {Operation::add}, .within = 10}, 5000, 0.12, 0.45, 0.10, 0.06}; }
inline Child ten_year_old() { return {{}, 1400, 0.015, 0.25, 0.06, 0.01}; }

struct Effort {
  // Times their own time.
  double slowness = 1;
  bool guesses = false;
};

struct Entrant {
  Child child;
  // Of 30 questions each, one a day.
  int honest_days = 6;
  // Those that come after them.
  int other_days = 0;
  Effort on_other_days;
  Effort in_race;
  bool is_timed = true;
};

inline double even(Random& random) { return random.between(1, 999'999) / 1e6; }
inline double normal(Random& random) {
  const double radius = std::sqrt(-2 * std::log(even(random)));
  return radius * std::cos(6.283185307 * even(random));
}

inline Answer first_try(const Child& child, Effort effort, double mood, const Problem& problem, Random& random) {
  if (effort.guesses) return {problem, random.between(0, 10), 1, random.between(400, 1200)};
  const double hardness = difficulty(as_fact(problem).value_or(Fact{}));
  double time =
      child.milliseconds * (1 + hardness) * effort.slowness * std::exp(mood + (child.spread * normal(random)));
  if (even(random) < child.daydreams) time += random.between(3000, 10'000);
  const bool misses = even(random) < child.miss_rate * (1 + (2 * hardness));
  return {problem, problem.answer() + (misses ? 1 : 0), 1, static_cast<int>(time)};
}

inline int metres_run(const Entrant& entrant, Random& random) {
  const Child& child = entrant.child;
  const std::vector<Fact> choice = chosen_facts(child.facts);
  std::int64_t now = 1'773'000'000;
  std::vector<Sitting> record;
  for (int day = 0; day < entrant.honest_days + entrant.other_days; ++day, now += seconds_a_day) {
    Sitting& sitting = record.emplace_back(Sitting{.started = now});
    const double mood = child.mood * normal(random);
    const Effort effort = day < entrant.honest_days ? Effort{} : entrant.on_other_days;
    for (int i = 0; i < 30; ++i) {
      const Problem problem = choice[random.index(choice.size())].problem();
      sitting.answers.push_back(first_try(child, effort, mood, problem, random));
      sitting.answers.back().when = now + (std::int64_t{i} * 8);
    }
  }
  std::vector<const Sitting*> sittings;
  sittings.reserve(record.size());
  for (const Sitting& sitting : record) sittings.push_back(&sitting);

  const std::vector<Fact> facts = race_facts(choice, Mastery(sittings, now), now);
  RaceRun run{entrant.is_timed, true, usual_milliseconds(sittings, facts, now)};
  FactDeck deck(facts, Random(random.next()));
  const double mood = child.mood * normal(random);
  for (int turn = 0; turn < turns_each; ++turn) {
    int taken = 0;
    for (int i = 0; i < questions_a_turn; ++i) {
      const Answer answer = first_try(child, entrant.in_race, mood, deck.deal(), random);
      taken += answer.milliseconds;
      if (entrant.is_timed && taken > race_milliseconds) break;
      run.answers.push_back(answer);
      // Putting a miss right takes as long again.
      if (!answer.is_right()) taken += answer.milliseconds;
    }
  }
  return run.metres();
}

struct Outcome {
  // In percent.
  double wins = 0;
  double ties = 0;
};

// For the first of the two. Each race has a new pair of pupils, with new records.
inline Outcome race_many(const Entrant& one, const Entrant& other, int races, std::uint64_t seed) {
  Random random(seed);
  Outcome outcome;
  for (int race = 0; race < races; ++race) {
    const int first = metres_run(one, random);
    const int second = metres_run(other, random);
    if (first >= second) (first == second ? outcome.ties : outcome.wins) += 100.0 / races;
  }
  return outcome;
}

}  // namespace tallystick::racers
