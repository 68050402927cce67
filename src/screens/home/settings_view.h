#pragma once

#include <optional>

#include "screens/home/home.h"
#include "ui/page.h"

namespace tallystick {

// Language, colours and the small print, in Home's place.
std::optional<Home::Action> draw_home_settings(Page& page, Stack& body);

}  // namespace tallystick
