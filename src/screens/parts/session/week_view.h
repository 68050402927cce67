#pragma once

#include <optional>

#include "ui/page.h"

namespace tallystick {

// A picture for each day practised this week, and a place for each day more that the plan asks for. Until the days are
// known it only keeps its room.
void draw_days(Page& page, Stack& stack, std::optional<int> known_days, int planned);

}  // namespace tallystick
