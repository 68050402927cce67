#pragma once

#include <array>
#include <optional>
#include <span>

#include "learning/facts/facts.h"
#include "learning/facts/mastery.h"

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
};

// Steps are numbered from 1, and rosters and links hold those numbers: a new step can only go at the end.
inline constexpr int path_length = 15;
const PathStep& path_step(int step);
// In strategy order.
std::span<const Fact> step_facts(int step);
// For a fact that exists.
int step_of(const Fact& fact);

inline constexpr int youngest_age = 5;
inline constexpr int oldest_age = 11;
// Where placement begins for a child of this age.
int step_for_age(int age);

// The stretch of the path that a child follows.
struct Path {
  // Where placement begins. Without it, that is just above the highest step that they have passed.
  std::optional<int> suggested;
  int first = 1;
  int last = path_length;
};

struct PathPlace {
  int step = 1;
  // While the child is still being placed: the fact to ask next.
  std::optional<Fact> probe;
  // The last step is passed too, and only review is left.
  bool finished = false;
};

// Nine in ten of its facts have been fluent.
bool has_learned(int step, const Mastery& mastery, FluencyLimit limit);

// A step is passed once it is learned, or its hardest facts were right and in time at first sight. It goes by the
// child's answers alone, so any device that has those agrees.
PathPlace find_place(const Path& path, const Mastery& mastery, FluencyLimit limit);

}  // namespace tallystick
