#pragma once

#include <functional>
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
void draw(const Paper& paper, const NumberLine& line);
void draw(const Paper& paper, const AreaBox& box);

void draw_jump(Page& page, Point from, Point to, float height);

// Makes what `draw_small` draws as large as fits in the middle of the rectangle.
void draw_to_fit(Page& page, const Rect& rect, PictureStyle style,
                 const std::function<void(Stack&, const PictureStyle&)>& draw_small);

}  // namespace tallystick
