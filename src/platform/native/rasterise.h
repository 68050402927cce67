#pragma once

#include <string>
#include <string_view>

namespace tallystick {

// For a Gallery.
std::string rasterise(std::string_view svg, int side);

}  // namespace tallystick
