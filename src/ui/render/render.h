#pragma once

#include <cstdint>

#include "ui/paint/painter.h"
#include "ui/render/gallery.h"

struct ImVec2;

namespace tallystick {

// Puts shapes in a draw list, with straight edges and glyphs on whole pixels, so that they are sharp at any ratio.
class Renderer {
 public:
  // `origin` is the point of the page that is at the list's corner, and `scale` is device pixels per CSS pixel.
  Renderer(Gallery& gallery, Point origin, float scale, ImDrawList& list)
      : gallery_(&gallery), origin_(origin), scale_(scale), list_(&list) {}

  // All but controls, and the words that the browser draws.
  void draw(const Shape& shape);

 private:
  [[nodiscard]] ImVec2 place(Point point) const;
  void trace_box(const Shape& shape, float inset);
  void draw_path(const Shape& shape, std::uint32_t colour);
  void draw_text(const Shape& shape, std::uint32_t colour);

  Gallery* gallery_;
  Point origin_;
  float scale_;
  ImDrawList* list_;
};

// As ImGui packs a colour.
std::uint32_t packed(Colour colour);

}  // namespace tallystick
