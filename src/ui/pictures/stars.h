#pragma once

#include "learning/garden/stars.h"
#include "ui/page.h"

namespace tallystick {

// `size` is from 0 to 1, for a star that grows into its place.
void draw_star(Page& page, const Rect& rect, float size = 1);
// As large as they can be. Where even small ones do not fit, `+` stands for the rest.
void draw_stars(Page& page, const Rect& rect, int stars, float newest_size = 1);
// A row of ten steps that fill on the way to the next star.
void draw_way_to_star(Page& page, Stack& stack, const Reward& reward);

}  // namespace tallystick
