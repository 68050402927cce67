// Races simulated pupils against each other. docs/measurements.md has the figures. The argument is a seed.
#include <cstdio>
#include <cstdlib>

#include "learning/race/simulated_racers.h"

using namespace tallystick::racers;

int main(int count, char** arguments) {
  const std::uint64_t seed = count > 1 ? std::strtoull(arguments[1], nullptr, 10) : 2029;
  constexpr int races = 2000;
  const Child six = six_year_old();
  const Child ten = ten_year_old();
  const auto show = [&](const char* name, const Entrant& weaker, const Entrant& stronger) {
    const Outcome outcome = race_many(weaker, stronger, races, seed);
    std::printf("%-56s %5.1f (%4.1f)\n", name, outcome.wins, outcome.ties);
  };

  std::puts("The percentage that the weaker wins (and ties)");
  show("Six days of practice each", {six}, {ten});
  show("One day each", {six, 1}, {ten, 1});
  show("Twenty days each", {six, 20}, {ten, 20});
  show("The weaker has no record", {six, 0}, {ten});
  show("Neither has a record", {six, 0}, {ten, 0});
  show("The weaker has no clock", {.child = six, .is_timed = false}, {ten});
  show("The stronger guesses", {six}, {.child = ten, .in_race = {.guesses = true}});
  show("The stronger dawdled for six more days, and now tries", {six},
       {.child = ten, .other_days = 6, .on_other_days = {2}});
}
