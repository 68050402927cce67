#pragma once

#include "ui/page.h"

namespace tallystick {

// A button for each world. Their names show where there is room.
void draw_world_choice(Page& page, const Rect& row);

}  // namespace tallystick
