#pragma once

#include <memory>

#include "app/store/store.h"

namespace tallystick {

// Numbers this device's batches, so that their order is known whatever its clock says. The count has a small document
// of its own, which the first question need not wait for.
class BatchCounter {
 public:
  // At the start, and when another tab has saved.
  void read(Store& store);
  void receive(const Event& event, Store& store);
  // It leaves the sitting's place unknown until the count has been read.
  void number(Sitting& sitting, Store& store, Random& random);

 private:
  std::shared_ptr<Reading> reading_;
  Roster count_;
  bool is_known_ = false;
};

}  // namespace tallystick
