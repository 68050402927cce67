#include "ui/render/render.h"

#include <imgui.h>

#include <algorithm>
#include <cmath>

#include "core/utf8.h"
#include "ui/render/imgui_font.h"

namespace tallystick {

void Renderer::draw(const Shape& shape) {
  const ImU32 colour = packed(shape.colour);
  switch (shape.kind) {
    case Shape::Kind::box:
      trace_box(shape, 0);
      list_->PathFillConvex(colour);
      break;
    case Shape::Kind::frame: {
      const float thickness = std::max(1.0F, std::round(shape.thickness * scale_));
      trace_box(shape, thickness / 2);
#if IMGUI_VERSION_NUM >= 19276
      list_->PathStroke(colour, thickness, ImDrawFlags_Closed);
#else
      list_->PathStroke(colour, ImDrawFlags_Closed, thickness);
#endif
      break;
    }
    case Shape::Kind::polygon:
      for (const Point point : shape.points) list_->PathLineTo(place(point));
      list_->PathFillConvex(colour);
      break;
    case Shape::Kind::path:
      draw_path(shape, colour);
      break;
    case Shape::Kind::text:
      draw_text(shape, colour);
      break;
    case Shape::Kind::picture: {
      const ImVec2 centre = place(shape.rect.centre());
      gallery_->draw(*list_, shape.art, {centre.x, centre.y}, shape.rect.width * scale_);
      break;
    }
    default:
      break;
  }
}

ImVec2 Renderer::place(Point point) const { return {(point.x - origin_.x) * scale_, (point.y - origin_.y) * scale_}; }

void Renderer::trace_box(const Shape& shape, float inset) {
  const ImVec2 corner = place(shape.rect.at(0, 0));
  const ImVec2 opposite = place(shape.rect.at(1, 1));
  const float radius = shape.size * scale_;
  if (2 * shape.size >= std::max(shape.rect.width, shape.rect.height)) {
    constexpr int sides = 40;
    list_->PathArcTo(place(shape.rect.centre()), radius - inset, 0, 6.2831853F * (sides - 1) / sides, sides - 1);
    return;
  }
  list_->PathRect({std::round(corner.x) + inset, std::round(corner.y) + inset},
                  {std::round(opposite.x) - inset, std::round(opposite.y) - inset}, radius - inset);
}

// ImGui's strokes have square ends and pinch at sharp corners, so each stretch is drawn as a capsule.
void Renderer::draw_path(const Shape& shape, ImU32 colour) {
  constexpr float quarter_turn = 1.5707963F;
  const float radius = shape.thickness * scale_ / 2;
  const int sides = radius < 3 ? 3 : 8;
  for (std::size_t i = 1; i < shape.points.size(); ++i) {
    const ImVec2 from = place(shape.points[i - 1]);
    const ImVec2 to = place(shape.points[i]);
    const float heading = std::atan2(to.y - from.y, to.x - from.x);
    list_->PathArcTo(to, radius, heading - quarter_turn, heading + quarter_turn, sides);
    list_->PathArcTo(from, radius, heading + quarter_turn, heading + (3 * quarter_turn), sides);
    list_->PathFillConvex(colour);
  }
}

void Renderer::draw_text(const Shape& shape, ImU32 colour) {
  // Each glyph is placed by the measured advance, so that rounding does not add up.
  ImVec2 pen = place(shape.rect.at(0, 0.5F));
  const GlyphRow row = glyph_row(pen.y, shape.size * scale_);
  for (std::string_view rest = shape.text; !rest.empty();) {
    const char32_t character = take_code_point(rest);
    imgui_font().RenderChar(list_, row.height, {std::round(pen.x), row.top}, colour, static_cast<ImWchar>(character));
    pen.x += imgui_glyph(character).advance * shape.size * scale_;
  }
}

std::uint32_t packed(Colour colour) {
  const auto rgb = static_cast<std::uint32_t>(colour);
  return IM_COL32((rgb >> 16U) & 0xFFU, (rgb >> 8U) & 0xFFU, rgb & 0xFFU, 0xFFU);
}

}  // namespace tallystick
