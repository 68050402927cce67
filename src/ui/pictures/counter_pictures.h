#pragma once

#include <string>

#include "ui/pictures/maths_pictures.h"

namespace tallystick {

inline constexpr float label_height = 26;

// Where a picture is drawn.
struct Paper {
  // Gives the part to draw on.
  [[nodiscard]] Rect take(float width, float height, const std::string& description) const;
  [[nodiscard]] float width() const { return stack.width - (2 * style.margin); }

  Page& page;
  Stack& stack;
  PictureStyle style;
};

void draw(const Paper& paper, const Counters& counters);

}  // namespace tallystick
