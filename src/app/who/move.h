#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "app/who/unfinished.h"
#include "classroom/record/record.h"

namespace tallystick {

std::int64_t count_answers(const std::vector<Batch>& batches);

// Whether it is this pupil's, and neither handed in nor put aside.
bool is_movable_from(const Roster& roster, const Batch& batch, std::string_view pupil);

// Answers that may go to someone else, or just have.
struct Move {
  // A named pupil's sitting is at first only `hinted` at, so that it takes two steps to move.
  enum class Stage : std::uint8_t { hinted, asked, done };

  Stage stage = Stage::hinted;
  std::string from;
  // Empty where they are put aside.
  std::string to;
  std::vector<Batch> batches;
  // Those that went with them.
  std::vector<Unfinished> questions;
  // So did these fields of the guest's choices, such as the companion and the age.
  std::vector<std::string> choices;

  // `assignment` is the open one.
  void carry_out(std::string_view assignment, Shared& shared);
  // Not once the answers have been handed in.
  [[nodiscard]] bool can_undo(const Roster& roster) const;
  void undo(Shared& shared);
};

}  // namespace tallystick
