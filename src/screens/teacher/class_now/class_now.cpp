#include "screens/teacher/class_now/class_now.h"

#include "classroom/roster/fields.h"
#include "classroom/term/plan.h"
#include "core/match.h"

namespace tallystick {
namespace {

constexpr std::string_view goal_field = "goal_minutes";

}  // namespace

int goal_minutes_each(const Roster& roster, std::string_view class_id) {
  const auto chosen = static_cast<int>(roster_value::number_in(roster.get(plan_address(class_id, goal_field)), 5));
  return chosen == 0 ? 3 : chosen;
}

void ClassNow::update(const Action& action, Shared& shared) {
  Desk& desk = desk_of(shared);
  match(
      action, [&](const Desk::Action& common) { desk.update(common, shared); },
      [&](SwitchProjector) {
        if (shared.link.get(projector_parameter)) {
          shared.link.remove(projector_parameter);
        } else {
          shared.link.set(projector_parameter, "1");
        }
        shared.show_link();
      },
      [&](ChooseGoal chosen) {
        shared.roster.set_as_teacher(plan_address(desk.class_id, goal_field), std::to_string(chosen.minutes_each));
      });
}

}  // namespace tallystick
