#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "app/shared.h"

namespace tallystick {

inline constexpr int largest_goal = 1000;

// Of an activity that has a card before its questions, and one after.
enum class WorkStage : std::uint8_t { waiting, asking, finished };

// An assignment, as the pupil meets it.
struct Goal {
  int questions = 0;
  // Empty where the link has none: progress then lasts only while the screen is open.
  std::string id;
  // It stops at the goal.
  AssignmentProgress progress;
  int finished_in_all = 0;
  // Whether the guest had a run when it was recalled.
  bool is_under_way = false;

  [[nodiscard]] bool reached() const { return progress.finished >= questions; }
  // These two need Shared::history to be loaded.
  void recall(const Shared& shared);
  // Call it at `Start`.
  void begin(Shared& shared);
  void count(const Answer& answer);
};

// Tells Who what the screen records. Call it as the screen opens, and at each `Start`.
void begin_work(Activity activity, const std::optional<Goal>& goal, Shared& shared);
// Where the event leaves such an activity. A new pupil, and an assignment whose answers have moved, start at the card.
WorkStage stage_after(const Event& event, WorkStage stage, std::optional<Goal>& goal, const Shared& shared);

// From `goal` and `id`.
std::optional<Goal> link_goal(Shared& shared);
// From `limit`: the seconds within which an answer counts as fluent, or 0 for `off`.
std::optional<int> link_fluency_limit(Shared& shared);

}  // namespace tallystick
