#pragma once

#include <optional>
#include <string>

#include "app/shared.h"

namespace tallystick {

inline constexpr int largest_goal = 1000;
inline constexpr int longest_fluency_limit = 60;

// An assignment, as the pupil meets it.
struct Goal {
  int questions = 0;
  // Empty where the link has none: progress then lasts only while the screen is open.
  std::string id;
  AssignmentProgress progress;
  bool handed_in = false;

  [[nodiscard]] bool reached() const { return progress.finished >= questions; }
  // Takes the progress from Shared::history, which must be loaded.
  void recall(const Shared& shared);
  // Call it at `Start`, so that a hand-in can say what was set.
  void begin(Shared& shared) const;
  void count(const Answer& answer);
  // Saves the current pupil's file for the teacher. Shared::history must be loaded.
  void hand_in(Shared& shared);
};

// From `goal` and `id`.
std::optional<Goal> link_goal(Shared& shared);
// From `limit`: the seconds within which an answer counts as fluent, or 0 for `off`.
std::optional<int> link_fluency_limit(Shared& shared);

}  // namespace tallystick
