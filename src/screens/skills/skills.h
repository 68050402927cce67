#pragma once

#include <optional>
#include <variant>

#include "learning/skills/standing.h"
#include "screens/screen.h"

namespace tallystick {

// The skills, by grade or year, to pick from.
struct Skills {
  static constexpr ScreenInfo info{.route = "skills",
                                   .title = translatable("Skills"),
                                   .invitation = translatable("Fractions, decimals and more"),
                                   .personal = true,
                                   .has_small_tile = true,
                                   .comes_later = true};

  struct ChooseLevels {
    bool are_years = false;
  };
  using Action = std::variant<ChooseLevels>;

  explicit Skills(Shared& shared);
  void update(const Action& action, Shared& shared);
  void receive(const Event& event, Shared& shared);

  // England's, in place of US grades.
  bool by_year = false;
  // Once the history has loaded.
  std::optional<Standings> standings;
};

template <>
void View<Skills>::draw_icon(Page& page, const Rect& rect, const Hue& hue);

}  // namespace tallystick
