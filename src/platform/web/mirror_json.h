#pragma once

#include <string>
#include <string_view>

#include "screens/shell/view.h"

namespace tallystick {

// The `Layout` of web/mirror/mirror.js.
std::string mirror_json(const Layout& layout, std::string_view language);

}  // namespace tallystick
