#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "app/number_entry.h"
#include "app/shared.h"

namespace tallystick {

// The pupils as buttons, and a box to add one.
struct PupilPicker {
  struct Pick {
    std::string id;
  };
  struct TurnTo {
    std::size_t page = 0;
  };
  // Adds the typed name, though the device has it already.
  struct SomeoneElse {};
  using Action = std::variant<entry::Edit, entry::Submit, Pick, TurnTo, SomeoneElse>;

  // Where it chooses a game's player, and not the current pupil.
  std::optional<Seat> player;
  std::string typed;
  // Those who have the typed name, while it asks `Is this you?`.
  std::vector<Pupil> namesakes;
  int times_asked = 0;
  Feedback feedback;
  std::size_t page = 0;

  // True where a pupil was chosen.
  bool update(const Action& action, Shared& shared);
};

// Empty where the name will do.
std::string name_fault_text(const Words& words, std::string_view typed);

}  // namespace tallystick
