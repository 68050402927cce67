#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "classroom/record/record.h"

namespace tallystick {

struct Shared;

// What is being worked on.
struct Work {
  Activity activity = Activity::practice;
  // Empty where there is none, or its link has no `id`.
  std::string assignment;
  // As in Sitting.
  std::string terms;
};

// Saves each response as it is given, and keeps the batches.
class Recorder {
 public:
  void add(const Answer& answer, std::string_view pupil, const Work& work, Shared& shared);
  void add(const Typing& typing, std::string_view pupil, const Work& work, Shared& shared);
  // The next response begins another batch.
  void close_batch() { is_open_ = false; }

  // Oldest first.
  [[nodiscard]] const std::vector<Batch>& batches() const { return batches_; }

 private:
  Sitting& open_sitting(std::string_view pupil, const Work& work, Shared& shared);
  void save(Shared& shared) const;

  std::vector<Batch> batches_;
  bool is_open_ = false;
};

// A guest's work is put aside when the next guest begins afresh. Only a teacher can give it to anybody after that.
void put_aside(Roster& roster, const Batch& batch, bool is_aside);
// Whether it is this pupil's, and neither handed in nor put aside.
bool is_movable_from(const Roster& roster, const Batch& batch, std::string_view pupil);

}  // namespace tallystick
