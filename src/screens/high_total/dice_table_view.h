#pragma once

#include <cstddef>
#include <optional>

#include "screens/high_total/high_total.h"
#include "ui/page.h"

namespace tallystick {

// The players with their dice, and between them `Roll`, the result and the ties.
void draw_wide_table(Page& page, Stack& body, const HighTotal& game, std::optional<HighTotal::Action>& action);
// The players, and under them `Roll` and the result. It leaves the scores to draw_score_card().
void draw_stacked_table(Page& page, Stack& body, const HighTotal& game, std::optional<HighTotal::Action>& action);
void draw_score_card(Page& page, Stack& body, const HighTotal& game, std::optional<HighTotal::Action>& action);

void draw_dice(Page& page, const Rect& row, const HighTotal& game, std::size_t player);
void draw_new_game_button(Page& page, Stack& stack, std::optional<HighTotal::Action>& action);

}  // namespace tallystick
