#pragma once

#include <string>

#include "ui/pictures/maths_pictures.h"

namespace tallystick {

inline constexpr float label_height = 26;
inline constexpr float paper_margin = 6;

// Where a picture is drawn.
struct Paper {
  // Gives the part to draw on.
  [[nodiscard]] Rect take(float width, float height, const std::string& description) const;
  [[nodiscard]] float width() const { return stack.width; }

  Page& page;
  Stack& stack;
  PictureStyle style;
};

void draw(const Paper& paper, const Counters& counters);

}  // namespace tallystick
