#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "classroom/record/record.h"

// A hand-in is the one moment when a child's clock and the teacher's can be compared.
namespace tallystick {

// Unix seconds: by the child's clock when the file was saved, and by the teacher's when it was first opened.
struct ClockReading {
  std::int64_t made = 0;
  std::int64_t opened = 0;
};

// Sets the pupil's hand-in date, and keeps the reading where the two clocks cannot both be right.
void date_hand_in(Roster& roster, std::string_view pupil, ClockReading reading);
// Call it where the hand-in brought work or a date that the desk did not have.
void note_arrival(Roster& roster, std::string_view pupil, ClockReading reading);
// When that last was, by the teacher's clock. 0 for never.
std::int64_t last_arrival(const Roster& roster, std::string_view pupil);
// The date that the pupil's latest hand-in bore, where it came in the last week and was over a week old by then.
// Nobody can tell an old file from a clock that is behind. 0 otherwise.
std::int64_t doubtful_date(const Roster& roster, const Pupil& pupil, std::int64_t now);
// The readings that were kept, in order of `made`.
std::vector<ClockReading> wrong_clocks(const Roster& roster, std::string_view pupil, std::int64_t now);
// With the work that each wrong clock dated moved by as much as it was wrong. For reports, and never to be stored.
std::vector<Batch> redated(std::vector<Batch> batches, const std::vector<ClockReading>& readings);

}  // namespace tallystick
