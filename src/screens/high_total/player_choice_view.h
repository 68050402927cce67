#pragma once

#include <cstddef>
#include <optional>

#include "screens/high_total/high_total.h"
#include "ui/page.h"

namespace tallystick {

// Which pupil each player of High Total is.

// As many pupils as fit in `rows`, and a way to the rest. A name being typed brings its matches forward.
void draw_pupil_buttons(Page& page, Stack& stack, const HighTotal& game, std::size_t player, int rows,
                        std::optional<HighTotal::Action>& action);

}  // namespace tallystick
