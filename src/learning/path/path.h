#pragma once

#include <array>
#include <span>

#include "learning/facts/facts.h"

namespace tallystick {

// A step holds the facts of its description that no earlier step holds, so every fact is in exactly one.
struct PathStep {
  Operation operation = Operation::add;
  // Sums and differences: no number is larger. Products and quotients: no factor is.
  int up_to = 0;
  // Unused places are negative. With none, it is every table.
  std::array<int, 4> tables{-1, -1, -1, -1};
  // When it is taught. Kindergarten is grade 0.
  int us_grade = 0;
  int english_year = 0;

  // The grade, or the year less one.
  [[nodiscard]] int level(bool by_year) const { return by_year ? english_year - 1 : us_grade; }
};

// Steps are numbered from 1, and rosters and links hold those numbers: a new step can only go at the end.
inline constexpr int path_length = 15;
// Up to here a child may not read yet, and counts things.
inline constexpr int last_early_step = 4;
// The steps after it are the tables.
inline constexpr int last_step_of_sums = 6;
const PathStep& path_step(int step);
// In strategy order.
std::span<const Fact> step_facts(int step);
// For a fact that exists.
int step_of(const Fact& fact);

// Placement asks such a fact: no rule gives it, and it is not in the easiest third of its step.
bool is_telling(const Fact& fact);

}  // namespace tallystick
