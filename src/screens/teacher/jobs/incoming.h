#pragma once

#include <memory>
#include <string>
#include <vector>

#include "app/shared.h"
#include "classroom/codes/bundle.h"
#include "classroom/term/class_link.h"
#include "screens/teacher/desk/outcome.h"

namespace tallystick {

// How far the teacher has agreed to a file that turns out to be no hand-in.
enum class Consent : std::uint8_t {
  // It is one of several. Anybody can put a backup in a shared folder.
  none,
  chosen_alone,
  // By a button that says that it restores.
  asked_for,
  // After they were told what it would change.
  given,
  as_hand_in,
};

// A file that the teacher chose, or one hand-in out of it.
struct Incoming {
  ChosenFile file;
  std::shared_ptr<const PackedHandIn> packed;
  Consent consent = Consent::none;
  // See Restored::doubtful.
  bool joins_doubtful = true;

  [[nodiscard]] bool is_code() const { return packed && !packed->codes.empty(); }
  // For messages.
  [[nodiscard]] std::string name() const;
};

// Gives the bundle's hand-ins, and tells of the rest. `file` has no handle where the bundle is pasted text.
std::vector<Incoming> unpack(Bundle bundle, const ChosenFile& file, const Shared& shared, Outcome& outcome);
// One that is whole, among any other text.
std::optional<ClassLink> class_link_in(std::string_view text);

}  // namespace tallystick
