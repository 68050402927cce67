#pragma once

#include <optional>

#include "platform/display.h"
#include "ui/paint/drawing.h"
#include "ui/render/gallery.h"

namespace tallystick {

// Draws on the page's canvas. Without a graphics chip, filling pixels is most of what a key press costs, so it draws
// only what has changed.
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

  // `fresh` after the browser lost the canvas's pixels, or its whole context. False where it has no way to draw.
  bool draw(Drawing drawing, const Frame& frame, bool fresh);

 private:
  std::optional<Display> display_;
  Gallery gallery_;
  Frame frame_;
  Drawing drawn_;
};

}  // namespace tallystick
