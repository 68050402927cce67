#pragma once

#include <optional>

#include "screens/sticks/sticks.h"
#include "ui/page.h"

namespace tallystick {

// The card under a game: `Hint`, `Undo move`, and the traps found so far on a number line.
void draw_coach(Page& page, Stack& body, const Sticks& game, std::optional<Sticks::Action>& action);
// One move of a lost game, with the coach's verdict.
void draw_replay(Page& page, Stack& body, const Sticks& game, std::size_t index, std::optional<Sticks::Action>& action);

}  // namespace tallystick
