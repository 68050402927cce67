#pragma once

#include "screens/teacher/desk/desk.h"

namespace tallystick {

// The class over time: its charts, its earlier weeks, and how it stands in each fact and skill.
struct GrowthPage {
  static constexpr ScreenInfo info{.route = desk_route::growth};

  using Action = Desk::Action;

  explicit GrowthPage(Shared& /*shared*/) {}
  static void update(const Action& action, Shared& shared) { desk_of(shared).update(action, shared); }
};

}  // namespace tallystick
