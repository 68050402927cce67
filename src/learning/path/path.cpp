#include "learning/path/path.h"

#include <algorithm>
#include <bitset>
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
    {add, 20, every_table, 2, 1},
    {subtract, 20, every_table, 2, 1},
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

struct Contents {
  std::array<std::vector<Fact>, path_length> facts;
  std::bitset<fact_slots> telling;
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
    std::vector<Fact> by_difficulty;
    for (const Fact& fact : chosen_facts(choice)) {
      if (contents.step_of_slot[fact.slot()] != 0) continue;
      contents.step_of_slot[fact.slot()] = static_cast<std::uint8_t>(place + 1);
      contents.facts[place].push_back(fact);
      if (rule_of(fact)) continue;
      by_difficulty.insert(std::ranges::upper_bound(by_difficulty, difficulty(fact), std::greater{}, difficulty), fact);
    }
    for (std::size_t i = 0; 3 * i < 2 * by_difficulty.size(); ++i) contents.telling.set(by_difficulty[i].slot());
  }
  return contents;
}

const Contents& contents() {
  static const Contents listed = list_contents();
  return listed;
}

}  // namespace

const PathStep& path_step(int step) { return steps[place_of(step)]; }
std::span<const Fact> step_facts(int step) { return contents().facts[place_of(step)]; }
int step_of(const Fact& fact) { return contents().step_of_slot[fact.slot()]; }

bool is_telling(const Fact& fact) { return contents().telling[fact.slot()]; }

}  // namespace tallystick
