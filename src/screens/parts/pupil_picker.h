#pragma once

#include <cstddef>
#include <string>
#include <variant>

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
  using Action = std::variant<entry::Edit, entry::Submit, Pick, TurnTo>;

  std::string typed;
  Feedback feedback;
  std::size_t page = 0;

  // True where a pupil was chosen.
  bool update(const Action& action, Shared& shared);
};

// Empty where the name will do.
std::string name_fault_text(const Words& words, std::string_view typed);

}  // namespace tallystick
