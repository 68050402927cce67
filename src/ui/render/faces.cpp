#include "ui/render/faces.h"

#include <imgui.h>

#include <algorithm>
#include <cmath>

#include "ui/render/render.h"

namespace tallystick {
namespace {

// What shades a control under the pointer, and how much. web/style.css does the same over the stand-in.
constexpr Colour shade{0x96806A};
constexpr float hovered_share = 0.13F;
constexpr float pressed_share = 0.3F;

ImVec4 unpacked(Colour colour, float alpha = 1) {
  ImVec4 channels = ImGui::ColorConvertU32ToFloat4(packed(colour));
  channels.w = alpha;
  return channels;
}

ImVec4 face_colour(const Shape& face, const Node& node, float shading) {
  if (!is_pressable(node.role) || (node.flags & Node::bare) != 0) shading = 0;
  return face.kind == Shape::Kind::faceless ? unpacked(shade, shading) : unpacked(mix(face.colour, shade, shading));
}

// Its label is a space, set so far off that the whole row takes the pointer.
bool submit_check_box(bool ticked, float side, float row_width) {
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0, (side - ImGui::GetFontSize()) / 2});
  ImGui::PushStyleVar(ImGuiStyleVar_ItemInnerSpacing, {row_width - side - ImGui::CalcTextSize(" ").x, 0});
  const bool pressed = ImGui::Checkbox(" ", &ticked);
  ImGui::PopStyleVar(2);
  return pressed;
}

}  // namespace

void set_style(ImGuiStyle& style, const Theme& theme) {
  const auto set = [&](Colour colour, std::initializer_list<ImGuiCol> parts) {
    for (const ImGuiCol part : parts) style.Colors[part] = unpacked(colour);
  };
  set(theme.ink, {ImGuiCol_Text, ImGuiCol_InputTextCursor});
  set(theme.soft_ink, {ImGuiCol_TextDisabled});
  set(theme.card, {ImGuiCol_WindowBg, ImGuiCol_PopupBg});
  set(theme.outline, {ImGuiCol_Border, ImGuiCol_ScrollbarGrab});
  set(theme.blue.tint, {ImGuiCol_TitleBg, ImGuiCol_TitleBgActive, ImGuiCol_TitleBgCollapsed, ImGuiCol_TableHeaderBg});
  set(theme.blue.strong, {ImGuiCol_NavCursor});
  set(theme.on_strong, {ImGuiCol_CheckMark});
  set(theme.green.strong, {ImGuiCol_PlotHistogram});
  style.Colors[ImGuiCol_ScrollbarBg] = {};
}

bool submit_face(const Shape& face, const Node& node, Point origin, float scale) {
  const bool has_face = face.kind != Shape::Kind::faceless;
  const Rect& rect = has_face ? face.rect : node.rect;
  const ImVec2 corner{std::round((rect.x - origin.x) * scale), std::round((rect.y - origin.y) * scale)};
  const ImVec2 size{std::max(1.0F, std::round((rect.right() - origin.x) * scale) - corner.x),
                    std::max(1.0F, std::round((rect.bottom() - origin.y) * scale) - corner.y)};
  ImGui::SetCursorScreenPos(corner);
  ImGui::PushStyleVar(ImGuiStyleVar_FrameRounding, (has_face ? face.size : node.radius) * scale);
  int colours = 0;
  const auto push = [&](ImGuiCol part, float shading) {
    ImGui::PushStyleColor(part, face_colour(face, node, shading));
    ++colours;
  };
  const bool is_frame = face.kind == Shape::Kind::tick_box || face.kind == Shape::Kind::bar;
  push(is_frame ? ImGuiCol_FrameBg : ImGuiCol_Button, 0);
  push(is_frame ? ImGuiCol_FrameBgHovered : ImGuiCol_ButtonHovered, hovered_share);
  push(is_frame ? ImGuiCol_FrameBgActive : ImGuiCol_ButtonActive, pressed_share);
#if IMGUI_VERSION_NUM >= 19277
  push(ImGuiCol_CheckboxSelectedBg, 0);
#endif
  bool pressed = false;
  if (face.kind == Shape::Kind::bar) {
    ImGui::ProgressBar(face.share, size, "");
  } else if (face.kind == Shape::Kind::tick_box) {
    pressed = submit_check_box(face.share > 0, size.y, (node.rect.right() - rect.x) * scale);
  } else {
    pressed = ImGui::Button("##face", size);
  }
  ImGui::PopStyleColor(colours);
  ImGui::PopStyleVar();
  return pressed;
}

}  // namespace tallystick
