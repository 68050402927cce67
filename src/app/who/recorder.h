#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "classroom/record/record.h"

namespace tallystick {

// The open batch is written whole at every response, so this bounds the cost of saving one.
inline constexpr std::size_t most_answers_in_batch = 100;

struct Shared;

// What is being worked on.
struct Work {
  Activity activity = Activity::practice;
  // Empty where there is none, or its link has no `id`.
  std::string assignment;
  // As in Sitting.
  std::string terms;
  // Where it is no assignment: today's work in the activity is taken up again, and not only that since the screen
  // opened.
  bool resumes_today = false;
  // In the shop, where a guest who chooses a name has come to spend all that they have earned.
  bool offers_all_guest_work = false;

  // Whether the guest's work that a new pupil is offered may have begun before this page did.
  [[nodiscard]] bool offers_stored_work() const {
    return !assignment.empty() || resumes_today || offers_all_guest_work;
  }
};

// Saves each response as it is given, and keeps the batches.
class Recorder {
 public:
  void add(const Answer& answer, std::string_view pupil, const Work& work, Shared& shared);
  void add(const Typing& typing, std::string_view pupil, const Work& work, Shared& shared);
  // The next response begins another batch.
  void close_batch() { is_open_ = false; }

  // One that an earlier program on this page recorded.
  void take_up(const Batch& batch) { batches_.push_back(batch); }

  // Oldest first.
  [[nodiscard]] const std::vector<Batch>& batches() const { return batches_; }

 private:
  Sitting& open_sitting(std::string_view pupil, const Work& work, Shared& shared);
  void save(Shared& shared) const;

  std::vector<Batch> batches_;
  bool is_open_ = false;
};

}  // namespace tallystick
