#pragma once

#include "ui/page.h"

namespace tallystick {

// A warning where the browser may erase the work by itself. Elsewhere it takes no room.
void draw_erasing_warning(Page& page, Stack& stack);

}  // namespace tallystick
