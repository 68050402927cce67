#pragma once

#include <memory>
#include <string_view>
#include <vector>

#include "app/store/store.h"
#include "classroom/record/own_part.h"

namespace tallystick {

struct Shared;

// Stores a hand-in that is in memory, and whose pupil is known. It takes only their own part.
class Intake {
 public:
  // `vouched` are batches that a desk has signed, which are stored as they are.
  Intake(HandIn hand_in, std::vector<Batch> arriving, std::string_view pupil, Shared& shared,
         std::vector<Batch> vouched = {});

  // Call it after each event, until it is no longer pending.
  WriteState advance(Shared& shared);

  // Whether it held anything of another pupil's.
  [[nodiscard]] bool left_any_out() const { return part_.held_more || !part_.others.empty(); }
  // Those that were taken, once it is done.
  std::vector<Batch> batches;

 private:
  OwnPart part_;
  std::vector<Batch> vouched_;
  std::shared_ptr<Reading> disputed_;
  std::shared_ptr<Writing> writing_;
};

}  // namespace tallystick
