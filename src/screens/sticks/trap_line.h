#pragma once

#include "screens/sticks/sticks.h"
#include "ui/page.h"

namespace tallystick {

// A number line with a star at each trap found. A pin stands at `left`, and under it lies the stretch that one move can
// reach. A move, if given, is drawn as a hop.
void draw_trap_line(Page& page, Stack& stack, const Sticks& game, int left, const SticksMove* move = nullptr);

}  // namespace tallystick
