#pragma once

#include <optional>
#include <vector>

#include "platform/display.h"
#include "screens/shell/view.h"
#include "ui/paint/gallery.h"

namespace tallystick {

// Draws a layout on the page's canvas. Without a graphics chip, filling pixels is most of what a key press costs, so
// it draws only what has changed.
class Canvas {
 public:
  // The page from `top` down, on this many device pixels.
  struct Frame {
    float top = 0;
    int width = 0;
    int height = 0;
    float scale = 1;

    friend bool operator==(const Frame&, const Frame&) = default;
  };

  explicit Canvas(Gallery::Rasterise rasterise) : gallery_(rasterise) {}

  // Typing in a box usually changes no shape, and so needs no frame at all.
  [[nodiscard]] bool shows(const Layout& layout) const;
  // `fresh` after the browser lost the canvas's pixels, or its whole context.
  void draw(const Layout& layout, const Typeface& typeface, const Frame& frame, bool fresh);

 private:
  // Made at the first frame: the mirror can take an answer before WebGL has started.
  std::optional<Display> display_;
  Gallery gallery_;
  Frame frame_;
  std::vector<Shape> shapes_;
  float page_height_ = 0;
  const Theme* theme_ = nullptr;
};

}  // namespace tallystick
