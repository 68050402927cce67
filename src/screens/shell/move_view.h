#pragma once

#include <optional>

#include "app/who/who.h"
#include "ui/page.h"

namespace tallystick {

// The seat's Move, if it has one: the offer, or what was moved and `Undo`.
std::optional<who::Action> draw_move(Page& page, Stack& stack, Seat seat);

}  // namespace tallystick
