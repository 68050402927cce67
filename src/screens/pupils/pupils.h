#pragma once

#include <optional>
#include <string>
#include <variant>

#include "screens/parts/pin/pin_lock.h"
#include "screens/parts/pupil_picker.h"
#include "screens/screen.h"

namespace tallystick {

// Everything but the picker is about the current pupil.
struct Pupils {
  static constexpr ScreenInfo info{.route = "pupils", .title = translatable("Pupils"), .is_reached_by_link = true};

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
  struct GiveUpUnlocking {};
  using Action = std::variant<PupilPicker::Action, BeginEditing, EditName, ChooseEmblem, FinishEditing, Set, Remove,
                              UndoRemoval, PinLock::Action, GiveUpUnlocking>;

  explicit Pupils(Shared& shared);
  void update(const Action& action, Shared& shared);
  void receive(const Event& event, Shared& shared);

  PupilPicker picker;
  // The name in the box, while the name and emblem are being changed.
  std::optional<std::string> new_name;
  // One that was found to be somebody else's too.
  std::string doubted_name;
  Feedback feedback;
  // It asks at each step that it guards, since the next may be a child's.
  PinLock lock;
  std::optional<std::variant<BeginEditing, Remove>> awaiting_pin;
  int removals_this_visit = 0;
};

// The pupil who was last removed on this screen, on any visit, and has not come back.
std::optional<Pupil> last_removed(const Shared& shared);

}  // namespace tallystick
