#pragma once

#include <variant>

#include "screens/screen.h"
#include "screens/teacher/desk/desk.h"
#include "screens/teacher/teacher_info.h"

namespace tallystick {

// One page of the desk, behind the PIN. Each page is a screen of its own, in a folder beside this file.
class Teacher {
 public:
  static constexpr ScreenInfo info = teacher_info;

  struct OnPage {
    tallystick::Action action;
  };
  using Action = std::variant<PinLock::Action, OnPage>;

  explicit Teacher(Shared& shared);
  void update(const Action& action, Shared& shared);
  void receive(const Event& event, Shared& shared);

  [[nodiscard]] const OpenScreen& page() const { return *page_; }

 private:
  void pass_on_files(Shared& shared);

  // One of Desk::pages.
  OpenScreen* page_;
};

// The same under another name, so that it has the PIN, the files and the report.
struct Family : Teacher {
  static constexpr ScreenInfo info = family_info;

  using Teacher::Teacher;
};

}  // namespace tallystick
