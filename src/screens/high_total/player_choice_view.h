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
void draw_pupil_list(Page& page, Stack& body, const HighTotal& game, std::optional<HighTotal::Action>& action);
// Asks whether answers that were just saved for someone else belong to the pupil who was picked.
void draw_move_offers(Page& page, Stack& body, const HighTotal& game, std::optional<HighTotal::Action>& action);

}  // namespace tallystick
