// Races simulated pupils against each other. docs/games.md has the figures. The argument is a seed.
#include <cstdio>
#include <cstdlib>

#include "learning/race/simulated_racers.h"

using namespace tallystick::racers;

int main(int count, char** arguments) {
  // The rules were tuned on seed 1.
  const std::uint64_t seed = count > 1 ? std::strtoull(arguments[1], nullptr, 10) : 2027;
  constexpr int races = 2000;
  const Child six = six_year_old();
  const Child ten = ten_year_old();
  const auto show = [&](const Entrant& one, const Entrant& other, double lowest, double highest) {
    const Outcome outcome = race_many(one, other, races, seed);
    std::printf("  %5.1f (%4.1f) %-6s", outcome.wins, outcome.ties,
                outcome.wins < lowest || outcome.wins > highest ? "MISSED" : "");
  };
  const auto both_try = [&](const char* name, const Entrant& weaker, const Entrant& stronger) {
    std::printf("%-52s", name);
    show(weaker, stronger, 40, 60);
    std::puts("");
  };
  const auto against = [&](const char* name, Entrant cheat) {
    std::printf("%-52s", name);
    cheat.child = ten;
    show({six}, cheat, 90, 100);
    cheat.child = six;
    show({ten}, cheat, 90, 100);
    std::puts("");
  };

  std::puts("Both try: the percentage that the weaker wins (and ties)");
  both_try("Six days of practice each", {six}, {ten});
  both_try("One day each", {six, 1}, {ten, 1});
  both_try("Twenty days each", {six, 20}, {ten, 20});
  both_try("Neither has a record", {six, 0}, {ten, 0});
  both_try("The weaker has no clock", {.child = six, .is_timed = false}, {ten});
  both_try("Neither has a clock", {.child = six, .is_timed = false}, {.child = ten, .is_timed = false});

  constexpr Effort guess{.guesses = true};
  std::puts("\nThe one who tries wins: as the weaker, and as the stronger. The other…");
  against("guesses", {.in_race = guess});
  against("takes twice as long", {.in_race = {2}});
  against("takes three times as long", {.in_race = {3}});
  against("stalled x3 for six days, and stalls x3", {.other_days = 6, .on_other_days = {3}, .in_race = {3}});
  against("stalled x2 for six days, and stalls x2", {.other_days = 6, .on_other_days = {2}, .in_race = {2}});
  against("stalled x3 for six days, and now tries", {.other_days = 6, .on_other_days = {3}});
  against("stalled x1.3 for six days, and now tries", {.other_days = 6, .on_other_days = {1.3}});
  against("guessed for six days, and now tries", {.other_days = 6, .on_other_days = guess});
  against("has only ever stalled x3, and now tries", {.honest_days = 0, .other_days = 6, .on_other_days = {3}});
}
