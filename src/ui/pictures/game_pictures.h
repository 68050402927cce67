#pragma once

#include <cstddef>
#include <string_view>

#include "ui/page.h"

namespace tallystick {

// It flies out from the middle, and then lies still. `grown` is from 0 to 1.
void paint_confetti(Page& page, const Rect& rect, float grown);

// Player 1 is blue, and player 2 or the computer purple.
const Hue& player_hue(const Page& page, std::size_t player);

// The winner's companion and a cup, in a burst of confetti, which begins at `won_at` and then lies still.
void draw_trophy(Page& page, const Rect& rect, Seat winner, double won_at);

// A counter on a plaque, with its tally marks beside its words or else under them.
void draw_score(Page& page, Stack& stack, std::string_view label, int count, const Hue& hue, bool beside);

}  // namespace tallystick
