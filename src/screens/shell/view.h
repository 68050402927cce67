#pragma once

#include <string>
#include <vector>

#include "screens/shell/model.h"
#include "ui/page.h"

namespace tallystick {

// The whole page, as the model has it.
struct Layout {
  std::vector<Shape> shapes;
  // Parents come before their children, and all in reading order.
  std::vector<Node> nodes;
  // At least the viewport's.
  float height = 0;
  const Theme* theme = &light_theme();
  std::string title;
  // Changes when another screen takes the page, which then scrolls to the top.
  int scene = 0;
  // It wants laying out again for the next frame.
  bool moving = false;
  // What the input meant, if anything.
  Action action;
};

// Empty until the model has a screen. With an input, it has only the action.
Layout lay_out(const Model& model, const Typeface& typeface, const Viewport& viewport, const Input* input = nullptr);

}  // namespace tallystick
