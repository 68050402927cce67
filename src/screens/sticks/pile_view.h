#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

#include "screens/sticks/pile.h"
#include "ui/page.h"

namespace tallystick {

// Every piece is a button. `gone` sticks, just taken, are drawn faintly after them. Gives the piece that was tapped.
std::optional<std::size_t> draw_pile(Page& page, Stack& stack, const Pile& pile, int gone);
// The same, only to look at.
void draw_pile_picture(Page& page, Stack& stack, const Pile& pile, std::string_view description);

}  // namespace tallystick
