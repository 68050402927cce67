#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "ui/paint/painter.h"

namespace tallystick {

// All that a layout shows. On the web it goes from the program that lays out to the one that draws.
struct Drawing {
  Colour background{};
  std::vector<Shape> shapes;

  friend bool operator==(const Drawing&, const Drawing&) = default;
};

// Where a line's glyphs go, in pixels. ImGui bakes whole heights only, and they are sharp only on whole pixels.
struct GlyphRow {
  float top;
  float height;
};
GlyphRow glyph_row(float middle, float size);

// Both ends are of one build, so these are its bytes as they lie in memory.
std::string drawing_bytes(const Drawing& drawing);
Drawing read_drawing(std::string_view bytes);

// The inside of an <svg>, which stands in until the canvas has its first frame. It has no illustrations.
std::string drawing_svg(const Drawing& drawing);

}  // namespace tallystick
