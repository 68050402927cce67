#pragma once

#include <variant>

#include "screens/teacher/desk/desk.h"

namespace tallystick {

// The class during its five minutes: a tile for each child, or for the projector only their minutes together.
struct ClassNow {
  static constexpr ScreenInfo info{.route = desk_route::class_now};

  struct SwitchProjector {};
  struct ChooseGoal {
    int minutes_each = 0;
  };
  using Action = std::variant<Desk::Action, SwitchProjector, ChooseGoal>;

  explicit ClassNow(Shared& /*shared*/) {}
  void update(const Action& action, Shared& shared);
};

// In the link, so that a reload shows no name on the wall.
inline constexpr std::string_view projector_parameter = "projector";

// For each pupil on the list. Some are away, and a quick child finishes early, so it is under five.
int goal_minutes_each(const Roster& roster, std::string_view class_id);

}  // namespace tallystick
