#pragma once

#include <string>
#include <variant>

#include "screens/teacher/desk/desk.h"

namespace tallystick {

// Classes, class files and the PIN.
struct SettingsPage {
  static constexpr ScreenInfo info{.route = desk_route::settings};

  struct EditClassName {
    std::string text;
  };
  struct RenameClass {};
  struct RemoveClass {};
  struct SaveClassFile {};
  using Action = std::variant<Desk::Action, PinLock::Action, EditClassName, RenameClass, RemoveClass, SaveClassFile>;

  explicit SettingsPage(Shared& /*shared*/) {}
  void update(const Action& action, Shared& shared);
  void receive(const Event& event, Shared& shared);

  // What is in the box.
  std::string class_name;
};

}  // namespace tallystick
