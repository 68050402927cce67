#pragma once

#include <cstddef>
#include <string>
#include <variant>

#include "screens/teacher/desk/desk.h"

namespace tallystick {

// One assignment: its link, and how far each pupil is.
struct AssignmentPage {
  static constexpr ScreenInfo info{.route = desk_route::assignment};

  struct TurnTo {
    std::size_t page = 0;
  };
  struct Remove {};
  // One that was only met in a hand-in.
  struct SetForClass {};
  // Of one that asks skills, or the teacher's own questions.
  struct PrintSheet {};
  using Action = std::variant<Desk::Action, TurnTo, Remove, SetForClass, PrintSheet>;

  explicit AssignmentPage(Shared& /*shared*/) {}
  void update(const Action& action, Shared& shared);
  void receive(const Event& event, Shared& shared);

  std::string id;
  std::size_t list_page = 0;
};

}  // namespace tallystick
