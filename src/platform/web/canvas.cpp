#include "platform/web/canvas.h"

#include <imgui_internal.h>

#include <utility>

#include "platform/inspector.h"
#include "ui/render/damage.h"

namespace tallystick {

void Canvas::point(Point spot, bool is_down, float wheel) {
  pointer_ = spot;
  ImGuiIO& io = ImGui::GetIO();
  // A frame takes all that has happened, since no second one follows.
  io.ConfigInputTrickleEventQueue = false;
  io.AddMouseButtonEvent(ImGuiMouseButton_Left, is_down);
  io.AddMouseWheelEvent(0, wheel);
}

bool Canvas::shows(const Layout& layout) const {
  return !layout.moving && layout.height == height_ && layout.theme == theme_ && layout.shapes == shapes_;
}

bool Canvas::draw(const Program& program, const View& view, bool fresh) {
  if (!display_) {
    display_.emplace("", view.width, view.height, 0);
  } else if (fresh) {
    display_->rebuild();
  }
  if (!display_->ok()) return false;
  display_->resize_pixels(view.width, view.height);
  ImGuiIO& io = ImGui::GetIO();
  io.DisplaySize = {static_cast<float>(view.width), static_cast<float>(view.height)};
  io.AddMousePosEvent(pointer_.x * view.scale, (pointer_.y - view.top) * view.scale);

  const Layout& layout = program.layout();
  // The shade under the pointer is ImGui's, and no change of the shapes.
  std::vector<Rect> pointed_at;
  for (const Node& node : layout.nodes) {
    const Rect reach = node.rect.inset(-1);
    if (is_pressable(node.role) && reach.overlaps(Rect::around(pointer_, 1, 1))) pointed_at.push_back(reach);
  }
  Frame::Options options{.top = view.top, .scale = view.scale};
  if (!fresh && !inspects && view == view_ && layout.theme == theme_) {
    options.changed = changed_areas(shapes_, layout.shapes);
    for (const Rect& rect : pointed_at_) add_area(*options.changed, rect);
    for (const Rect& rect : pointed_at) add_area(*options.changed, rect);
  }
#ifndef IMGUI_DISABLE_DEBUG_TOOLS
  if (inspects) {
    options.add_windows = [&] {
      show_inspector(program);
      const ImGuiWindow* window = GImGui->ActiveIdWindow != nullptr ? GImGui->ActiveIdWindow : GImGui->HoveredWindow;
      inspector_has_pointer = window != nullptr && window != ImGui::FindWindowByName("page");
    };
  }
#endif
  frame_.draw(*display_, layout, options);
  view_ = view;
  theme_ = layout.theme;
  height_ = layout.height;
  shapes_ = layout.shapes;
  pointed_at_ = std::move(pointed_at);
  return true;
}

}  // namespace tallystick
