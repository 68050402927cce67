#pragma once

#include <string_view>

#include "ui/paint/typeface.h"

struct ImFont;

namespace tallystick {

// Makes ImGui's context, and gives it the font, whose bytes must outlive it.
void start_imgui(std::string_view font_file);
ImFont& imgui_font();
// For a Typeface.
Glyph imgui_glyph(char32_t character);

// Where a line's glyphs go, in pixels. ImGui bakes whole heights only, and they are sharp only on whole pixels.
struct GlyphRow {
  float top;
  float height;
};
GlyphRow glyph_row(float middle, float size);

}  // namespace tallystick
