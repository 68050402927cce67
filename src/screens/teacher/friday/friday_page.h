#pragma once

#include <cstddef>
#include <string>
#include <variant>
#include <vector>

#include "classroom/term/class_link.h"
#include "screens/teacher/desk/desk.h"

namespace tallystick {

// The class's week and its small groups. With an `id`, one group and its lesson.
struct FridayPage {
  static constexpr ScreenInfo info{.route = desk_route::friday};

  struct TurnTo {
    std::size_t page = 0;
  };
  // The one on show too, which builds its picture again.
  struct ShowExample {
    std::size_t position = 0;
  };
  struct ShowStep {
    std::size_t step = 0;
  };
  struct SwitchProjecting {};
  struct CopyGroupLink {
    std::string link;
  };
  // Through the relay, to wait under each of their names.
  struct SendLesson {
    Link link;
    std::vector<std::string> pupils;
  };
  using Action = std::variant<Desk::Action, TurnTo, ShowExample, ShowStep, SwitchProjecting, CopyGroupLink, SendLesson>;

  explicit FridayPage(Shared& /*shared*/) {}
  void update(const Action& action, Shared& shared);
  void receive(const Event& event, Shared& shared);

  // The group's number, as the link has it. Empty for the whole class.
  std::string group;
  std::size_t list_page = 0;
  std::size_t example = 0;
  // Of a long problem, or of a skill's question.
  std::size_t step = 0;
  // Moment::active_milliseconds when the picture began to build.
  double shown_at = 0;
  // The lesson fills the window, and no name is on show.
  bool projecting = false;
  bool copied = false;
  // For the group's link to carry.
  ClassLink class_link;
};

}  // namespace tallystick
