#pragma once

#include <span>
#include <string>

#include "learning/garden/garden.h"
#include "ui/page.h"

namespace tallystick {

Art flower_of(const Fact& fact);
void paint_planet(Painter& paint, const Rect& rect, Colour light, Colour dark, bool has_rings);
// As the page's world has it.
void draw_plant(Page& page, const Rect& rect, const Plant& plant);
void paint_soil(Page& page, const Rect& rect);
// As many as fit, in rows on their soil.
void draw_border(Page& page, const Rect& rect, std::span<const Plant> plants, float side);

}  // namespace tallystick
