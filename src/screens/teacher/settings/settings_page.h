#pragma once

#include <string>
#include <variant>

#include "screens/teacher/desk/desk.h"

namespace tallystick {

// Classes, a new school year and the PIN.
struct SettingsPage {
  static constexpr ScreenInfo info{.route = desk_route::settings};

  struct EditClassName {
    std::string text;
  };
  struct EditNextName {
    std::string text;
  };
  struct RenameClass {};
  // Of the pupils who have none.
  struct MakeClass {};
  struct RemoveClass {};
  struct MoveClassUp {};
  struct PutClassAway {};

  using Action = std::variant<Desk::Action, PinLock::Action, EditClassName, EditNextName, RenameClass, MakeClass,
                              RemoveClass, MoveClassUp, PutClassAway>;

  explicit SettingsPage(Shared& /*shared*/) {}
  void update(const Action& action, Shared& shared);
  void receive(const Event& event, Shared& shared);

  // What is in the boxes.
  std::string class_name;
  std::string next_name;

 private:
  void fill_boxes(const Shared& shared);
};

}  // namespace tallystick
