#pragma once

#include <cstddef>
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
  // Every removed pupil of that class, or of all where the id is empty.
  struct AskToEraseAll {
    std::string class_id;
  };
  struct TypeName {
    std::string text;
  };
  struct Erase {};
  struct TurnTo {
    std::size_t page = 0;
  };
  using Action =
      std::variant<Desk::Action, BringBack, BringBackClass, AskToErase, AskToEraseAll, TypeName, Erase, TurnTo>;

  explicit RemovedPage(Shared& /*shared*/) {}
  void update(const Action& action, Shared& shared);
  void receive(const Event& event, Shared& shared);

  // Those who are to be erased, and what must be typed first: a pupil's name, their class's, or else their number.
  std::vector<Pupil> erasing;
  std::string wanted_name;
  std::string typed_name;
  std::size_t list_page = 0;

 private:
  void erase(Shared& shared);
};

}  // namespace tallystick
