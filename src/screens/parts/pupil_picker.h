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
  struct ShowEverybody {};
  using Action = std::variant<entry::Edit, entry::Submit, Pick, TurnTo, SomeoneElse, ShowEverybody>;

  // Where it chooses a game's player, and not the current pupil.
  std::optional<Seat> player;
  std::string typed;
  // Those who have the typed name, removed pupils too, while it asks `Is this you?`.
  std::vector<Pupil> namesakes;
  int times_asked = 0;
  Feedback feedback;
  std::size_t page = 0;
  // Otherwise it leaves out the pupils of other classes' links.
  bool shows_everybody = false;

  [[nodiscard]] std::vector<Pupil> offered(const Shared& shared) const;
  // True where a pupil was chosen.
  bool update(const Action& action, Shared& shared);
};

// Call it as a list of pupils opens.
void want_namesakes_work(Shared& shared);

// Empty where the name will do.
std::string name_fault_text(const Words& words, std::string_view typed);

}  // namespace tallystick
