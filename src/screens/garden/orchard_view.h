#pragma once

#include <optional>

#include "screens/garden/my_garden.h"
#include "ui/page.h"

namespace tallystick {

// Nothing is drawn until there is a tree.
void draw_orchard(Page& page, Stack& body, const MyGarden& screen, std::optional<MyGarden::Action>& action);

}  // namespace tallystick
