#pragma once

#include <string>
#include <variant>

#include "screens/teacher/desk/desk.h"

namespace tallystick {

// One pupil's report, and their place in the school.
struct PupilPage {
  static constexpr ScreenInfo info{.route = desk_route::pupil};

  struct SaveFile {};
  struct MoveToClass {
    // Empty for none.
    std::string class_id;
  };
  struct SeparateAlias {
    std::string alias;
  };
  using Action = std::variant<Desk::Action, SaveFile, MoveToClass, SeparateAlias>;

  explicit PupilPage(Shared& /*shared*/) {}
  void update(const Action& action, Shared& shared);
  void receive(const Event& event, Shared& shared);

  std::string id;
};

}  // namespace tallystick
