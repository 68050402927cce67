#pragma once

#include <optional>

#include "screens/high_total/high_total.h"
#include "ui/page.h"

namespace tallystick {

// A card with the totals rolled as bars, against the exact distribution as a line.
std::optional<HighTotal::ThrowMany> draw_totals_chart(Page& page, Stack& stack, const HighTotal& game);

}  // namespace tallystick
