#pragma once

#include <string>
#include <variant>

#include "screens/teacher/desk/desk.h"

namespace tallystick {

// The part of the Class link page that is about devices and the relay.
struct RelayCard {
  struct EditKey {
    std::string text;
  };
  struct TurnOn {};
  struct ShowPasswords {
    bool shows = true;
  };
  struct NewPictures {
    std::string pupil;
  };
  struct PrintRecoverySheet {};
  struct AskToDelete {
    bool asks = true;
  };
  struct Delete {};
  using Action = std::variant<EditKey, TurnOn, ShowPasswords, NewPictures, PrintRecoverySheet, AskToDelete, Delete>;

  void update(const Action& action, std::string_view class_id, Shared& shared);

  std::string school_key;
  bool shows_passwords = false;
  bool asks_to_delete = false;

 private:
  void turn_on(Shared& shared);
};

}  // namespace tallystick
