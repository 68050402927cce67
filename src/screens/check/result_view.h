#pragma once

#include "screens/check/tables_check.h"
#include "ui/page.h"

namespace tallystick {

// The closing card with the score, and the misses. True when `Try again` is pressed.
bool draw_check_result(Page& page, Stack& body, const TablesCheck& screen);

}  // namespace tallystick
