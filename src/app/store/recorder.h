#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "classroom/record/record.h"

namespace tallystick {

struct Shared;

// Saves each response of one sitting as it is given.
class Recorder {
 public:
  Recorder() = default;
  Recorder(std::string pupil, Activity activity, std::string assignment = {})
      : pupil_(std::move(pupil)), activity_(activity), assignment_(std::move(assignment)) {}

  // A new sitting at the same work.
  [[nodiscard]] Recorder next_sitting(std::string pupil) const { return {std::move(pupil), activity_, assignment_}; }

  void add(const Answer& answer, Shared& shared);
  void add(const Typing& typing, Shared& shared);
  // Gives the whole sitting to someone else. The roster then needs saving.
  void move_to(std::string_view pupil, Roster& roster) const;

  [[nodiscard]] const std::string& pupil() const { return pupil_; }
  [[nodiscard]] std::size_t answers() const { return answers_; }

 private:
  Sitting& open_sitting(Shared& shared);
  void save(Shared& shared) const;

  std::string pupil_{guest_id};
  Activity activity_ = Activity::practice;
  std::string assignment_;
  std::size_t answers_ = 0;
  // Only the last still holds its answers.
  std::vector<Batch> batches_;
};

}  // namespace tallystick
