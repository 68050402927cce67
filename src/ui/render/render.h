#pragma once

#include <cstdint>
#include <span>

#include "ui/paint/painter.h"
#include "ui/render/gallery.h"

namespace tallystick {

// Draws the shapes that reach into `area`, with `origin` at the list's corner. `scale` is device pixels per CSS pixel.
void render(std::span<const Shape> shapes, Gallery& gallery, Point origin, const Rect& area, float scale,
            ImDrawList& list);

// As ImGui packs a colour.
std::uint32_t packed(Colour colour);

}  // namespace tallystick
