#pragma once

#include <cstddef>
#include <optional>

#include "screens/high_total/high_total.h"
#include "ui/page.h"

namespace tallystick {

// A player's turn to work out their own total. Gives the place that it kept for the ways to play, if it had room.
std::optional<Rect> draw_adding(Page& page, Stack& body, const HighTotal& game, std::size_t player,
                                std::optional<HighTotal::Action>& action);

}  // namespace tallystick
