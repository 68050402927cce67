#pragma once

#include <string>
#include <variant>

#include "screens/screen.h"

namespace tallystick {

struct Home {
  static constexpr ScreenInfo info{.route = "", .title = "Tallystick", .personal = true};

  struct ChooseLanguage {
    std::string language;
  };
  struct ChooseTheme {
    std::string theme;
  };
  using Action = std::variant<ChooseLanguage, ChooseTheme>;

  explicit Home(Shared& shared);
  static void update(const Action& action, Shared& shared);
};

}  // namespace tallystick
