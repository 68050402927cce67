#pragma once

#include <optional>

#include "ui/page.h"

namespace tallystick {

// Each file of ui/screens/ defines these for one screen of app/screens.h.
template <class Screen>
struct View {
  // Drawing changes nothing. Where the page's input was for one of the screen's controls, it sets `action`.
  static void draw(Page& page, Stack& body, const Screen& screen, std::optional<typename Screen::Action>& action);
  // For Home.
  static void draw_icon(Page& page, const Rect& rect, const Hue& hue);
};

}  // namespace tallystick
