#pragma once

#include "screens/race/fact_race.h"
#include "ui/page.h"

namespace tallystick {

// A lane for each racer, with their name and how far they have come. Only an answer moves them.
void draw_track(Page& page, Rect rect, const FactRace& race);
void draw_track(Page& page, Stack& stack, const FactRace& race);

}  // namespace tallystick
