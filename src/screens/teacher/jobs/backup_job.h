#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "app/shared.h"
#include "classroom/record/backup.h"
#include "screens/teacher/desk/outcome.h"

namespace tallystick {

// Saves a backup, one stored document at a time. What storage could not keep is loaded like the rest.
class BackupJob {
 public:
  void start(Shared& shared);
  void receive(const event::Loaded& loaded, Shared& shared, Outcome& outcome);

  [[nodiscard]] bool running() const { return next_ < keys_.size(); }
  [[nodiscard]] WorkProgress progress(const Words& words) const;

 private:
  BackupWriter writer_;
  std::string file_name_;
  std::vector<std::string> keys_;
  std::size_t next_ = 0;
};

}  // namespace tallystick
