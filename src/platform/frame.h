#pragma once

#include <functional>
#include <vector>

#include "platform/display.h"
#include "screens/shell/view.h"
#include "ui/render/gallery.h"

namespace tallystick {

// Draws a layout as one ImGui window: its shapes, and an item for each control. Both builds draw through it.
class Frame {
 public:
  struct Options {
    // On the web the document scrolls, and the canvas shows the page from here down. Natively ImGui's window scrolls.
    std::optional<float> top;
    // Pixels per CSS pixel.
    float scale = 1;
    // Where the last frame's pixels are still there, only these parts of the page are drawn.
    std::optional<std::vector<Rect>> changed;
    // Acts on a control. It calls `submit` for the control's item and whether it was pressed, or submits its own.
    std::function<void(const Node& node, const std::function<bool()>& submit)> operate;
    std::function<void()> add_windows;
  };

  explicit Frame(Gallery::Rasterise rasterise) : gallery_(rasterise) {}

  // The caller has given ImGui the display's size and the input. Gives the room that the page has, in pixels.
  ImVec2 draw(Display& display, const Layout& layout, const Options& options);

 private:
  void draw_page(const Layout& layout, const Options& options, Point origin, std::span<const Rect> areas);

  Gallery gallery_;
  int scene_ = 0;
};

}  // namespace tallystick
