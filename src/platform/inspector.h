#pragma once

#include "platform/program.h"

namespace tallystick {

// ImGui's metrics window, and a window on the model and the page's nodes.
void show_inspector(const Program& program);

// The nodes as lines of `name = value`, much as a screen reader would have them.
std::string transcript(const Layout& layout);

}  // namespace tallystick
