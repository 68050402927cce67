#pragma once

#include <optional>
#include <string>
#include <variant>

#include "screens/parts/pupil_picker.h"
#include "screens/screen.h"

namespace tallystick {

// Everything but the picker is about the current pupil.
struct Pupils {
  static constexpr ScreenInfo info{.route = "pupils", .title = translatable("Pupils")};

  struct BeginEditing {};
  struct EditName {
    std::string text;
  };
  struct ChooseEmblem {
    int emblem = 0;
  };
  struct FinishEditing {};
  struct Set {
    std::string_view key;
    std::string value;
  };
  struct Remove {};
  struct UndoRemoval {};
  struct ClaimGuestWork {};
  using Action = std::variant<PupilPicker::Action, BeginEditing, EditName, ChooseEmblem, FinishEditing, Set, Remove,
                              UndoRemoval, ClaimGuestWork>;

  explicit Pupils(Shared& shared);
  void update(const Action& action, Shared& shared);
  void receive(const Event& event, Shared& shared);

  PupilPicker picker;
  // The name in the box, while the name and emblem are being changed.
  std::optional<std::string> new_name;
  Feedback feedback;
  // Those removed on this visit, the latest last.
  std::vector<std::string> removed;
  History guest_history;
};

}  // namespace tallystick
