#pragma once

#include <memory>
#include <string_view>

#include "app/store/store.h"

namespace tallystick {

// The note of who was last chosen, in any tab.
inline constexpr std::string_view pupil_note = "pupil";

// What this device must remember through a reload, and no file holds. It changes too often for the roster, so it has a
// small document of its own.
class DeviceNotes {
 public:
  // At the start, and when another tab has saved.
  void read(Store& store);
  void receive(const Event& event, Store& store);

  [[nodiscard]] bool is_known() const { return is_known_; }
  [[nodiscard]] std::string_view get(std::string_view name) const { return device_setting(notes_, name); }
  void set(std::string_view name, std::string_view value, Store& store);
  // Numbers this device's batches, so that their order is known whatever its clock says. It leaves the sitting's place
  // unknown until the notes have been read.
  void number(Sitting& sitting, Store& store, Random& random);

 private:
  std::shared_ptr<Reading> reading_;
  Roster notes_;
  bool is_known_ = false;
};

}  // namespace tallystick
