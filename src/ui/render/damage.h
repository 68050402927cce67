#pragma once

#include <span>
#include <vector>

#include "ui/paint/painter.h"

namespace tallystick {

// A few rectangles, none touching another, outside which the two pictures are the same.
std::vector<Rect> changed_areas(std::span<const Shape> before, std::span<const Shape> after);
// Adds to such rectangles.
void add_area(std::vector<Rect>& areas, Rect area);

}  // namespace tallystick
