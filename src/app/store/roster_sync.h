#pragma once

#include <memory>

#include "app/store/store.h"

namespace tallystick {

// Keeps the roster in memory and the stored one the same, and a spare copy of it, so that damage to one document cannot
// part every pupil from their work.
class RosterSync {
 public:
  // At the start, after a failure, and when another tab has saved.
  void read(Store& store);
  // Takes in what has been read.
  void advance(Store& store, Roster& roster);
  std::shared_ptr<Writing> save(Store& store, const Roster& roster);
  void save_changes(Store& store, const Roster& roster);
  // After a save: leaves nothing in storage of the values that it replaced.
  static std::shared_ptr<Writing> drop_old_copies(Store& store, std::vector<std::string> erased_words = {});

  // Until then, an empty roster does not mean that there are no pupils.
  [[nodiscard]] bool is_known() const { return state_ == ReadState::found || state_ == ReadState::absent; }
  [[nodiscard]] ReadState state() const { return state_; }

  // Set where a roster that was stored has gone.
  bool found_storage_cleared = false;

 private:
  void take(const Reading& reading, Roster& roster);

  std::shared_ptr<Reading> main_;
  std::shared_ptr<Reading> spare_;
  std::shared_ptr<Writing> last_save_;
  ReadState state_ = ReadState::pending;
  bool was_stored_ = false;
  int saved_edition_ = 0;
};

}  // namespace tallystick
