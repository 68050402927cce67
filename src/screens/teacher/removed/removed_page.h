#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <variant>

#include "screens/teacher/desk/desk.h"

namespace tallystick {

// Removed pupils and classes that were put away: to bring back, or to erase for good.
struct RemovedPage {
  static constexpr ScreenInfo info{.route = desk_route::removed};

  struct BringBack {
    std::string pupil;
  };
  struct BringBackClass {
    std::string id;
  };
  struct AskToErase {
    // Empty to think better of it.
    std::string pupil;
  };
  struct TypeName {
    std::string text;
  };
  struct Erase {};
  struct TurnTo {
    std::size_t page = 0;
  };
  using Action = std::variant<Desk::Action, BringBack, BringBackClass, AskToErase, TypeName, Erase, TurnTo>;

  explicit RemovedPage(Shared& /*shared*/) {}
  void update(const Action& action, Shared& shared);
  void receive(const Event& event, Shared& shared);

  // The one whose name is being asked for.
  std::optional<Pupil> erasing;
  std::string typed_name;
  std::size_t list_page = 0;

 private:
  void erase(Shared& shared);
};

}  // namespace tallystick
