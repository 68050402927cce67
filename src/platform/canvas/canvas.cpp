#include "platform/canvas/canvas.h"

#include <cmath>
#include <utility>

#include "ui/render/damage.h"
#include "ui/render/render.h"

namespace tallystick {

bool Canvas::draw(Drawing drawing, const Frame& frame, bool fresh) {
  if (!display_) {
    display_.emplace("", frame.width, frame.height, 0);
  } else if (fresh) {
    display_->rebuild();
  }
  if (!display_->ok()) return false;
  display_->resize_pixels(frame.width, frame.height);
  const ImVec2 pixels{static_cast<float>(frame.width), static_cast<float>(frame.height)};
  ImGui::GetIO().DisplaySize = pixels;
  ImGui::NewFrame();
  gallery_.trim();

  ImDrawList& list = *ImGui::GetBackgroundDrawList();
  const ImU32 background = packed(drawing.background);
  const Rect visible{0, frame.top, pixels.x / frame.scale, pixels.y / frame.scale};
  const bool whole = fresh || frame != frame_ || drawing.background != drawn_.background;
  for (const Rect& area : whole ? std::vector{visible} : changed_areas(drawn_.shapes, drawing.shapes)) {
    if (!area.overlaps(visible)) continue;
    const ImVec2 corner{std::floor(area.x * frame.scale), std::floor((area.y - frame.top) * frame.scale)};
    const ImVec2 opposite{std::ceil(area.right() * frame.scale), std::ceil((area.bottom() - frame.top) * frame.scale)};
    list.PushClipRect(corner, opposite, true);
    if (!whole) list.AddRectFilled(corner, opposite, background);
    render(drawing.shapes, gallery_, {0, frame.top}, area, frame.scale, list);
    list.PopClipRect();
  }
  ImGui::Render();
  display_->present(whole ? std::optional(background) : std::nullopt);

  frame_ = frame;
  drawn_ = std::move(drawing);
  return true;
}

}  // namespace tallystick
