#pragma once

#include <optional>
#include <utility>

#include "learning/facts/mastery.h"
#include "learning/path/path.h"

namespace tallystick {

inline constexpr int youngest_age = 5;
inline constexpr int oldest_age = 11;

// Where placement begins for a child of this age.
int step_for_age(int age);

// What is asked of one child on the path.
struct Path {
  // The steps of their plan, in order and on the path.
  int first = 1;
  int last = path_length;
  // They stay there once it is learned.
  bool stops = false;
  // The teacher has put them on the first step, so they neither skip it nor go below it.
  bool is_own = false;
  // Where placement begins, in place of the middle of the plan.
  std::optional<int> suggested;
  // The step that they were last seen on, by another device.
  std::optional<int> reached;
};

struct PathPlace {
  // New facts come from here.
  int step = 1;
  // The child is still being placed, and is to be tried on one of the step's telling facts.
  bool is_trial = false;
  // While they make up sums that they lack: the step of the tables that goes on beside those.
  std::optional<int> beside;
  bool is_beyond_plan = false;
  // The plan is truly learned.
  bool finished = false;
  // So is every step that they are allowed.
  bool knows_every_step = false;

  // Where there is no time for it, the child works on its step. A trial of their sums is left for the next session.
  void skip_trial() {
    if (!std::exchange(is_trial, false) || !beside) return;
    step = step == last_step_of_sums ? *std::exchange(beside, std::nullopt) : last_step_of_sums;
  }
};

// It goes by the child's answers alone, so any device that has those agrees.
PathPlace find_place(const Path& path, const Mastery& mastery, FluencyLimit limit);

// Outside a session. A child who has a step in the tables is placed, though their sums are still to be tried.
PathPlace shown_place(const Path& path, const Mastery& mastery, FluencyLimit limit);
// Until they are placed, no higher than where they are expected to begin.
int step_to_show(const Path& path, const Mastery& mastery, FluencyLimit limit);

}  // namespace tallystick
