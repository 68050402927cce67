#pragma once

#include <optional>

#include "ui/page.h"

namespace tallystick {

// A card with a button for each age. Gives the one that is pressed.
std::optional<int> draw_ages(Page& page, Stack& body, std::string_view question, std::optional<int> told);

}  // namespace tallystick
