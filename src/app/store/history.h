#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "app/store/store.h"

namespace tallystick {

struct Shared;

// One pupil's batches, gathered from the documents that hold them.
class History {
 public:
  // It waits for the roster, which says where they are.
  void request(std::string_view pupil, Shared& shared);
  // Reads them again, and meanwhile keeps what it has.
  void refresh(Shared& shared);
  // Lets go of the batches, and of any request.
  void forget() { *this = {}; }
  // Call it after each event. True where the batches have just come.
  bool advance(Shared& shared);
  // Keeps it up to date with work done since they came.
  void include(const Batch& batch);

  [[nodiscard]] bool requested() const { return !pupil_.empty(); }
  [[nodiscard]] bool loaded() const { return state_ == ReadState::found || state_ == ReadState::absent; }
  [[nodiscard]] bool failed() const { return state_ == ReadState::failed; }
  // Oldest first. Only once loaded.
  [[nodiscard]] const std::vector<Batch>& batches() const { return batches_; }
  [[nodiscard]] std::vector<const Sitting*> sittings() const { return sittings_of(batches_); }

 private:
  std::string pupil_;
  std::shared_ptr<Reading> reading_;
  ReadState state_ = ReadState::pending;
  std::vector<Batch> batches_;
};

}  // namespace tallystick
