#pragma once

#include <cstdint>
#include <optional>

#include "learning/facts/memory.h"
#include "learning/sitting.h"
#include "learning/verdicts.h"

namespace tallystick {

// What a pupil's answers show of one fact, or of one rule. Days are a Timeline's. Times are in milliseconds, less the
// typing allowance of the day.
struct FactHistory {
  enum class Meeting : std::uint8_t { none, taught, with_picture, missed, right };

  Memory memory;
  RecentTries recent;
  Meeting first_meeting = Meeting::none;
  // First tries that are evidence: those with no help on show, and wrong ones.
  int tries = 0;
  int misses = 0;
  // Wrong tries of any kind, and presses of `Show me`, since its last lesson or the last day that it began well.
  int stumbles = 0;
  std::optional<double> taught_day;
  // In earnest, at any try and with any help.
  bool has_been_right = false;

  // Of a first meeting that was right.
  std::optional<int> first_sight;
  // The least limit that it has been fluent within. It is 0 once it was asked, and secure, under a long limit or none.
  std::optional<int> best_fluency;
  // It was secure while the pupil had such a limit, whether it was asked then or not.
  bool was_secure_slowly = false;
  // The least limit that it has been right within at the day's first asking, on two days running.
  std::optional<int> best_kept;

  void note_first_try(const Answer& answer, int allowance, double today);

  [[nodiscard]] bool is_met() const { return first_meeting != Meeting::none; }
  // None of these four is ever lost.
  [[nodiscard]] bool knew_at_first_sight(FluencyLimit limit) const { return is_within(first_sight, limit); }
  [[nodiscard]] bool has_been_within(FluencyLimit limit) const { return is_within(best_fluency, limit); }
  [[nodiscard]] bool has_been_fluent(FluencyLimit limit) const { return was_secure_slowly || has_been_within(limit); }
  // It has lasted the night: it was known before it was met here, or has begun two days well.
  [[nodiscard]] bool is_kept(FluencyLimit limit) const {
    return is_within(best_kept, limit) || (knew_at_first_sight(limit) && has_been_fluent(limit));
  }

  // On the last day that it was asked, its first asking was right and in time.
  [[nodiscard]] bool began_well(FluencyLimit limit) const { return is_within(last_days_first_, limit); }

 private:
  static bool is_within(std::optional<int> milliseconds, FluencyLimit limit) {
    return milliseconds && speed_of(*milliseconds, 0, limit) != Speed::slow;
  }

  double asked_day_ = -1;
  double told_day_ = -1;
  std::optional<int> last_days_first_;
};

}  // namespace tallystick
