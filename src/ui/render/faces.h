#pragma once

#include "ui/node.h"
#include "ui/paint/painter.h"

struct ImGuiStyle;

namespace tallystick {

// Gives ImGui's stock widgets and windows the theme's look.
void set_style(ImGuiStyle& style, const Theme& theme);

// Submits a control to the current window as a stock widget with no label, which draws its face, its hover and its
// press. `origin` is the point of the page that is at the screen's corner, and `scale` is pixels per CSS pixel.
// True where ImGui says that it was pressed.
bool submit_face(const Shape& face, const Node& node, Point origin, float scale);

}  // namespace tallystick
