#pragma once

#include "ui/page.h"

namespace tallystick {

// Puts the world's hills and ground behind all that the page has, and its scenery wherever that has left room.
void paint_landscape(Page& page, float page_height);

// From `left` to `right`.
void paint_hill(Painter& paint, float left, float right, float foot, float height, Colour colour);
// They fall the same way in every rectangle of one size.
void paint_stars(Painter& paint, const Rect& sky);

}  // namespace tallystick
