#include "platform/frame.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "ui/render/faces.h"
#include "ui/render/render.h"

namespace tallystick {
namespace {

// Without a graphics chip, filling pixels is most of what a key press costs. So the list is drawn once in each area.
void clip_to(ImDrawList& list, std::span<const Rect> areas, Point origin, float scale) {
  const ImVector<ImDrawCmd> commands = list.CmdBuffer;
  list.CmdBuffer.resize(0);
  for (const Rect& area : areas) {
    for (ImDrawCmd command : commands) {
      command.ClipRect = {std::floor(area.x * scale), std::floor((area.y - origin.y) * scale),
                          std::ceil(area.right() * scale), std::ceil((area.bottom() - origin.y) * scale)};
      list.CmdBuffer.push_back(command);
    }
  }
}

}  // namespace

void Frame::draw_page(const Layout& layout, const Options& options, Point origin, std::span<const Rect> areas) {
  Renderer renderer(gallery_, origin, options.scale, *ImGui::GetWindowDrawList());
  if (options.changed) {
    for (const Rect& area : areas) renderer.draw({Shape::Kind::box, layout.theme->page, area.inset(-4)});
  }
  auto node = layout.nodes.begin();
  for (const Shape& shape : layout.shapes) {
    const Rect bounds = shape.bounds().inset(-2);
    const bool shows = std::ranges::any_of(areas, [&](const Rect& area) { return area.overlaps(bounds); });
    if (!shape.is_control()) {
      if (shows) renderer.draw(shape);
      continue;
    }
    // Controls have one order in both lists.
    node = std::ranges::find(node, layout.nodes.end(), shape.node, &Node::id);
    // The id is a number, so that no user's text ever becomes an ImGui label.
    ImGui::PushID(static_cast<int>(node->id));
    ImGui::PushStyleVar(ImGuiStyleVar_Alpha, shows ? 1.0F : 0.0F);
    const auto submit = [&] { return submit_face(shape, *node, origin, options.scale); };
    if (options.operate) {
      ImGui::SetCursorPos({node->rect.x, node->rect.y});
      options.operate(*node, submit);
    } else {
      submit();
    }
    ImGui::PopStyleVar();
    ImGui::PopID();
  }
}

ImVec2 Frame::draw(Display& display, const Layout& layout, const Options& options) {
  set_style(ImGui::GetStyle(), *layout.theme);
  ImGui::NewFrame();
  gallery_.trim();

  ImGuiWindowFlags flags = ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove |
                           ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoBringToFrontOnFocus;
  if (options.top) flags |= ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse | ImGuiWindowFlags_NoNav;
  const ImVec2 screen = ImGui::GetIO().DisplaySize;
  ImGui::SetNextWindowPos({0, 0});
  ImGui::SetNextWindowSize(screen);
  ImGui::SetNextWindowContentSize({0, layout.height});
  if (std::exchange(scene_, layout.scene) != layout.scene) ImGui::SetNextWindowScroll({0, 0});
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
  ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, 0);
  ImGui::Begin("page", nullptr, flags);
  ImGui::PopStyleVar(2);
  const ImVec2 room{ImGui::GetContentRegionAvail().x, screen.y};
  const Point origin{0, options.top.value_or(ImGui::GetScrollY())};
  const Rect visible{0, origin.y, screen.x / options.scale, screen.y / options.scale};
  std::vector<Rect> areas = options.changed.value_or(std::vector{visible});
  std::erase_if(areas, [&](const Rect& area) { return !area.overlaps(visible); });
  draw_page(layout, options, origin, areas);
  ImDrawList& list = *ImGui::GetWindowDrawList();
  ImGui::End();

  if (options.add_windows) options.add_windows();
  ImGui::Render();
  if (options.changed) clip_to(list, areas, origin, options.scale);
  display.present(options.changed ? std::nullopt : std::optional(packed(layout.theme->page)));
  return room;
}

}  // namespace tallystick
