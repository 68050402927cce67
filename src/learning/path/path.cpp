#include "learning/path/path.h"

#include <algorithm>
#include <cstdint>
#include <functional>
#include <vector>

namespace tallystick {
namespace {

using enum Operation;

constexpr std::array every_table{-1, -1, -1, -1};
constexpr std::array<PathStep, path_length> steps{{
    {add, 5, every_table, 0, 1},
    {subtract, 5, every_table, 0, 1},
    {add, 10, every_table, 1, 1},
    {subtract, 10, every_table, 1, 1},
    {add, 20, every_table, 2, 2},
    {subtract, 20, every_table, 2, 2},
    {multiply, 10, {0, 1, 2, -1}, 3, 2},
    {multiply, 10, {5, 10, -1, -1}, 3, 2},
    {divide, 10, {1, 2, 5, 10}, 3, 2},
    {multiply, 10, {3, 4, 8, -1}, 3, 3},
    {divide, 10, {3, 4, 8, -1}, 3, 3},
    {multiply, 10, {6, 7, 9, -1}, 3, 4},
    {divide, 10, {6, 7, 9, -1}, 3, 4},
    {multiply, 12, {11, 12, -1, -1}, 4, 4},
    {divide, 12, every_table, 4, 4},
}};

// A child who knows four of a step's hardest facts, and three for each that they lack, knows the step.
constexpr std::size_t probes_a_step = 8;
constexpr int probes_to_pass = 4;
constexpr int known_for_each_lacking = 3;
constexpr int probes_to_fail = 2;

struct Contents {
  std::array<std::vector<Fact>, path_length> facts;
  // The hardest first, and one of each family.
  std::array<std::vector<Fact>, path_length> probes;
  std::array<std::uint8_t, fact_slots> step_of_slot{};
};

std::size_t place_of(int step) { return static_cast<std::size_t>(std::clamp(step, 1, path_length) - 1); }

Contents list_contents() {
  Contents contents;
  for (std::size_t place = 0; place < steps.size(); ++place) {
    const PathStep& step = steps[place];
    FactChoice choice{.operations = {step.operation}};
    if (is_additive(step.operation)) {
      choice.within = step.up_to;
    } else {
      choice.tables_to = step.up_to;
    }
    for (const int table : step.tables) {
      if (table >= 0) choice.tables.push_back(table);
    }
    std::vector<Fact>& probes = contents.probes[place];
    for (const Fact& fact : chosen_facts(choice)) {
      if (contents.step_of_slot[fact.slot()] != 0) continue;
      contents.step_of_slot[fact.slot()] = static_cast<std::uint8_t>(place + 1);
      contents.facts[place].push_back(fact);
      if (std::ranges::find(probes, fact.mirror()) != probes.end()) continue;
      probes.insert(std::ranges::upper_bound(probes, difficulty(fact), std::greater{}, difficulty), fact);
    }
    probes.resize(std::min(probes.size(), probes_a_step));
  }
  return contents;
}

const Contents& contents() {
  static const Contents listed = list_contents();
  return listed;
}

// `known` at first sight, or `learned` after it was found lacking.
enum class Verdict : std::uint8_t { undecided, lacking, known, learned };

Verdict judge(int step, const Mastery& mastery, FluencyLimit limit) {
  int known = 0;
  int lacking = 0;
  for (const Fact& probe : contents().probes[place_of(step)]) {
    if (mastery.has_met(probe)) ++(mastery.knew_at_first_sight(probe, limit) ? known : lacking);
  }
  if (known >= probes_to_pass && known >= known_for_each_lacking * lacking) return Verdict::known;
  if (has_learned(step, mastery, limit)) return Verdict::learned;
  return lacking >= probes_to_fail ? Verdict::lacking : Verdict::undecided;
}

bool is_pass(Verdict verdict) { return verdict == Verdict::known || verdict == Verdict::learned; }

}  // namespace

const PathStep& path_step(int step) { return steps[place_of(step)]; }
std::span<const Fact> step_facts(int step) { return contents().facts[place_of(step)]; }
int step_of(const Fact& fact) { return contents().step_of_slot[fact.slot()]; }

// About a year behind the curriculum: going up a step costs four right answers, and going down costs two misses.
int step_for_age(int age) {
  constexpr std::array<std::uint8_t, oldest_age - youngest_age + 1> step_at{1, 1, 3, 5, 7, 10, 10};
  return step_at[static_cast<std::size_t>(std::clamp(age, youngest_age, oldest_age) - youngest_age)];
}

bool has_learned(int step, const Mastery& mastery, FluencyLimit limit) {
  const std::span facts = step_facts(step);
  const auto fluent =
      std::ranges::count_if(facts, [&](const Fact& fact) { return mastery.has_been_fluent(fact, limit); });
  return 10 * fluent >= 9 * std::ssize(facts);
}

// Steps below the suggested one are taken as known until one is found lacking. Then the search halves the distance
// down to the first step, until it finds one that is passed. From there it climbs a step at a time.
PathPlace find_place(const Path& path, const Mastery& mastery, FluencyLimit limit) {
  const int first = std::clamp(path.first, 1, path_length);
  const int last = std::clamp(path.last, first, path_length);
  std::array<Verdict, path_length> verdicts{};
  const auto verdict = [&](int step) -> Verdict& { return verdicts[place_of(step)]; };
  int lacking = first;
  int above_passed = first;
  for (; lacking <= last; ++lacking) {
    verdict(lacking) = judge(lacking, mastery, limit);
    if (verdict(lacking) == Verdict::lacking) break;
    if (is_pass(verdict(lacking))) above_passed = lacking + 1;
  }

  int step = std::clamp(path.suggested.value_or(above_passed), first, last);
  if (lacking <= step) step = above_passed > first ? above_passed : (first + lacking) / 2;
  while (step <= last && is_pass(verdict(step))) ++step;
  if (step > last) return {.step = last, .finished = true};

  // A child who had to learn the step before is not tried on this one's hardest facts untaught.
  const bool has_just_learned = step > first && verdict(step - 1) == Verdict::learned;
  if (verdict(step) == Verdict::undecided && !has_just_learned) {
    for (const Fact& probe : contents().probes[place_of(step)]) {
      if (!mastery.has_met(probe)) return {step, probe};
    }
  }
  return {step};
}

}  // namespace tallystick
