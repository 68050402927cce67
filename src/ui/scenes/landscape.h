#pragma once

#include "ui/page.h"

namespace tallystick {

// Puts hills and a meadow behind all that the page has, and clouds and trees wherever it has left room.
void paint_landscape(Page& page, float page_height);

}  // namespace tallystick
