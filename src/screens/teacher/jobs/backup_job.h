#pragma once

#include <cstddef>
#include <memory>
#include <string>
#include <vector>

#include "app/shared.h"
#include "classroom/record/backup.h"
#include "screens/teacher/desk/outcome.h"

namespace tallystick {

// Saves a backup, a few stored documents at a time. What is held in memory only is read like the rest.
class BackupJob {
 public:
  void start(Shared& shared);
  void advance(Shared& shared, Outcome& outcome);

  [[nodiscard]] bool running() const { return reading_ != nullptr; }
  [[nodiscard]] WorkProgress progress(const Words& words) const;

 private:
  void read_next(std::size_t count, Shared& shared);
  void take(Reading& reading, Shared& shared, Outcome& outcome);

  BackupWriter writer_;
  std::string file_name_;
  std::vector<std::string> keys_;
  // The keys from `done_` to `asked_` are being read.
  std::size_t done_ = 0;
  std::size_t asked_ = 0;
  std::shared_ptr<Reading> reading_;
};

}  // namespace tallystick
