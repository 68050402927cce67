#pragma once

#include <optional>

#include "screens/shell/shell.h"
#include "ui/page.h"

namespace tallystick {

// Takes the place of a screen that needs what storage has not given.
void draw_storage_wait(Page& page, Stack& body, std::optional<Shell::Action>& action);

}  // namespace tallystick
