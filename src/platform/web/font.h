#pragma once

#include <string>

#include "ui/paint/typeface.h"

namespace tallystick {

// Measures the font as ImGui will, which is in the other program.
Typeface::FindGlyph open_font(std::string file);

}  // namespace tallystick
