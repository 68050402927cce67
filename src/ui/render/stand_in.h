#pragma once

#include <span>
#include <string>

#include "ui/paint/painter.h"

namespace tallystick {

// The inside of an <svg> that looks as ImGui's frame does. It shows until the first frame, and where there is no WebGL.
std::string stand_in_svg(std::span<const Shape> shapes, const Theme& theme, const Illustrations& illustrations);

}  // namespace tallystick
