#include "platform/web/canvas.h"

#include <cmath>

#include "ui/paint/damage.h"

namespace tallystick {

bool Canvas::shows(const Layout& layout) const {
  return !layout.moving && layout.theme == theme_ && layout.height == page_height_ && layout.shapes == shapes_;
}

void Canvas::draw(const Layout& layout, const Typeface& typeface, const Frame& frame, bool fresh) {
  if (!display_) {
    display_.emplace("", frame.width, frame.height, 0);
  } else if (fresh) {
    display_->rebuild();
  }
  if (!display_->ok()) return;
  display_->resize_pixels(frame.width, frame.height);
  const ImVec2 pixels{static_cast<float>(frame.width), static_cast<float>(frame.height)};
  ImGui::GetIO().DisplaySize = pixels;
  ImGui::NewFrame();
  gallery_.trim();

  ImDrawList& list = *ImGui::GetBackgroundDrawList();
  const ImU32 background = packed(layout.theme->page);
  const Rect visible{0, frame.top, pixels.x / frame.scale, pixels.y / frame.scale};
  const bool whole = fresh || frame != frame_ || layout.theme != theme_;
  for (const Rect& area : whole ? std::vector{visible} : changed_areas(shapes_, layout.shapes)) {
    if (!area.overlaps(visible)) continue;
    const ImVec2 corner{std::floor(area.x * frame.scale), std::floor((area.y - frame.top) * frame.scale)};
    const ImVec2 opposite{std::ceil(area.right() * frame.scale), std::ceil((area.bottom() - frame.top) * frame.scale)};
    list.PushClipRect(corner, opposite, true);
    if (!whole) list.AddRectFilled(corner, opposite, background);
    render(layout.shapes, typeface, gallery_, {0, frame.top}, area, frame.scale, list);
    list.PopClipRect();
  }
  ImGui::Render();
  display_->present(whole ? std::optional(background) : std::nullopt);

  frame_ = frame;
  shapes_ = layout.shapes;
  page_height_ = layout.height;
  theme_ = layout.theme;
}

}  // namespace tallystick
