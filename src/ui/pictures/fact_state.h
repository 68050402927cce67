#pragma once

#include "learning/facts/mastery.h"
#include "ui/page.h"

namespace tallystick {

// A cell of a grid of facts. Each state has its own shape as well as its own colour.
void draw_fact_state(Page& page, const Rect& cell, FactState state);

}  // namespace tallystick
