#pragma once

#include "app/effects.h"

namespace tallystick {

// Has the browser's own Print give the words of the page on show, in black on white, and as long as they need.
effect::Print page_sheet();

}  // namespace tallystick
