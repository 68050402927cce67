// A line of mathematics, with its fractions stacked and a box for each gap.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "ui/page.h"
#include "ui/widgets/text.h"

namespace tallystick {

struct LineStyle {
  float largest = body_size;
  // The theme's ink, with orange signs, unless given.
  std::optional<Colour> colour;
  // A line for each gap, in order. One that is empty or missing leaves its box empty.
  std::span<const std::string> boxed;
  // Of a box with something in it: green, unless given.
  const Hue* hue = nullptr;
};

// `line` is as Expression::text() writes it. These are its width and height, on one row.
Point line_size(const Page& page, std::string_view line, float size);

// The height that it needs at its largest. A line that is too wide for body text is broken before a sign.
float line_height(const Page& page, std::string_view line, const LineStyle& style, float width);

// As large as fits, in the middle.
void paint_line(Page& page, const Rect& rect, std::string_view line, const LineStyle& style = {});

// As paint_text(), with any fractions among the words stacked.
void paint_maths_text(Page& page, Stack& stack, std::string_view content, const TextStyle& style);

// The language's, between this square of a grid and the next.
void paint_decimal_mark(Page& page, const Rect& square, float size);

}  // namespace tallystick
