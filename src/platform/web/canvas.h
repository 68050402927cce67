#pragma once

#include <optional>
#include <vector>

#include "platform/frame.h"
#include "platform/program.h"

namespace tallystick {

// The page's canvas. It keeps its pixels, so a frame draws only what has changed.
class Canvas {
 public:
  // The page from `top` down, on this many device pixels.
  struct View {
    float top = 0;
    int width = 0;
    int height = 0;
    float scale = 1;
    friend bool operator==(const View&, const View&) = default;
  };

  explicit Canvas(Gallery::Rasterise rasterise) : frame_(rasterise) {}

  // The mirror's pointer, for the next frame. A spot off the page stands for none.
  void point(Point spot, bool is_down, float wheel);
  // `fresh` after the browser lost the canvas's pixels, or its whole context. False where it has no way to draw.
  bool draw(const Program& program, const View& view, bool fresh);
  // Typing in a box usually changes no shape, and so needs no frame at all.
  [[nodiscard]] bool shows(const Layout& layout) const;

  // In a debug build, adds the inspector's windows to each frame.
  bool inspects = false;
  bool inspector_has_pointer = false;

 private:
  std::optional<Display> display_;
  Frame frame_;
  Point pointer_{-1, -1};
  // As they were last drawn.
  View view_;
  const Theme* theme_ = nullptr;
  float height_ = 0;
  std::vector<Shape> shapes_;
  std::vector<Rect> pointed_at_;
};

}  // namespace tallystick
