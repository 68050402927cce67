#pragma once

#include <cstddef>
#include <string>
#include <variant>

#include "app/number_entry.h"
#include "screens/teacher/desk/desk.h"

namespace tallystick {

// For a parent with no teacher: each child's week, and the way to another device.
struct FamilyPage {
  static constexpr ScreenInfo info{.route = desk_route::family};

  struct EditName {
    std::string text;
  };
  struct AddChild {};
  // Makes them the current pupil, and opens their daily session.
  struct Practise {
    std::string pupil;
  };
  struct TurnTo {
    std::size_t page = 0;
  };
  using Action = std::variant<Desk::Action, EditName, AddChild, Practise, TurnTo>;

  explicit FamilyPage(Shared& /*shared*/) {}
  void update(const Action& action, Shared& shared);
  static void receive(const Event& event, Shared& shared);

  std::string name;
  Feedback feedback;
  std::size_t list_page = 0;

 private:
  void add_child(Shared& shared);
};

}  // namespace tallystick
