#pragma once

#include <cstdint>

#include "ui/page.h"

namespace tallystick {

enum class Urge : std::uint8_t { quiet, next_step };

// The ways to send the current pupil's work, where they have a name and any work. `for_guest` lets a guest save a file.
void draw_handing_in(Page& page, Stack& stack, Urge urge, bool for_guest = false);

}  // namespace tallystick
