#pragma once

#include <string>

#include "app/art.h"

namespace tallystick {

// For a Gallery.
std::string rasterise(Art art, int side);

}  // namespace tallystick
