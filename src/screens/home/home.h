#pragma once

#include <optional>
#include <string>
#include <variant>

#include "learning/garden/garden.h"
#include "learning/journey/ranks.h"
#include "screens/screen.h"

namespace tallystick {

struct Home {
  static constexpr ScreenInfo info{.route = "", .title = "Tallystick", .personal = true, .is_reached_by_link = true};

  // Opens the language and the colours, or closes them.
  struct SwitchSettings {};
  struct ChooseLanguage {
    std::string language;
  };
  struct ChooseTheme {
    std::string theme;
  };

  using Action = std::variant<SwitchSettings, ChooseLanguage, ChooseTheme>;

  // What the pupil's record says.
  struct Standing {
    Garden garden;
    int step = 1;
    int stars_earned = 0;
    int days_this_week = 0;
    bool is_done_today = false;
    Rank speed;
    // Practised before this one.
    int weeks = 0;
  };

  explicit Home(Shared& shared);
  void update(const Action& action, Shared& shared);
  void receive(const Event& event, Shared& shared);

  // What the companion says.
  [[nodiscard]] std::string greeting(const Shared& shared) const;

  // Nothing until the record has loaded.
  std::optional<Standing> standing;
  bool shows_settings = false;
  // For the focus, which goes back to the button that opened them.
  int times_settings_closed = 0;

 private:
  void greet(Shared& shared) const;
};

}  // namespace tallystick
