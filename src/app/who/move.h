#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "app/who/unfinished.h"
#include "classroom/record/record.h"

namespace tallystick {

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

// A child who could not sign in has tapped their name all the same. What the guest does for the rest of the day, until
// anybody else is chosen, is kept for that child alone to claim, on any day. An empty `pupil` ends it.
void stand_in_for(std::string_view pupil, Shared& shared);
// Call it with each of the guest's batches as it begins.
void note_guests_batch(const Batch& batch, Shared& shared);
// Empty where the batch may be anybody's.
std::string_view stood_in_for(const Roster& roster, const Batch& batch);
bool was_stood_in_for(const Roster& roster, std::string_view pupil);
bool may_claim(const Roster& roster, const Batch& batch, std::string_view pupil);

}  // namespace tallystick
