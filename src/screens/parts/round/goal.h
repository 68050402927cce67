#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "app/shared.h"

namespace tallystick {

inline constexpr int largest_goal = 1000;

// An assignment, as the pupil meets it.
struct Goal {
  // 0 for a check, which may be taken any number of times.
  int questions = 0;
  // Empty where the link has none: progress then lasts only while the screen is open.
  std::string id;
  // It stops at the goal.
  AssignmentProgress progress;
  int finished_in_all = 0;
  // Whether the guest had a run when it was recalled.
  bool is_under_way = false;

  [[nodiscard]] bool reached() const { return questions > 0 && progress.finished >= questions; }
  // These two need Shared::history to be loaded.
  void recall(const Shared& shared);
  // Call it at `Start`.
  void begin(Shared& shared);
  void count(const Answer& answer);
};

// From `goal` and `id`.
std::optional<Goal> link_goal(Shared& shared);
// From `limit`: the seconds within which an answer counts as fluent, or 0 for `off`.
std::optional<int> link_fluency_limit(Shared& shared);

}  // namespace tallystick
