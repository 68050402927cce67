#include "ui/paint/painter.h"

#include <imgui.h>

#include <algorithm>
#include <cmath>

#include "core/utf8.h"
#include "ui/paint/gallery.h"

namespace tallystick {
namespace {

// Converts to device pixels, and puts straight edges and glyphs on whole ones, so that they are sharp at any ratio.
class Renderer {
 public:
  Renderer(const Typeface& typeface, Gallery& gallery, Point origin, float scale, ImDrawList& list)
      : typeface_(&typeface), gallery_(&gallery), origin_(origin), scale_(scale), list_(&list) {}

  void draw(const Shape& shape) {
    const ImU32 colour = packed(shape.colour);
    switch (shape.kind) {
      case Shape::Kind::box:
        trace_box(shape, 0);
        list_->PathFillConvex(colour);
        break;
      case Shape::Kind::frame: {
        const float thickness = std::max(1.0F, std::round(shape.thickness * scale_));
        trace_box(shape, thickness / 2);
        list_->PathStroke(colour, ImDrawFlags_Closed, thickness);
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
      case Shape::Kind::picture:
      case Shape::Kind::silhouette: {
        const ImVec2 centre = place(shape.rect.centre());
        gallery_->draw(*list_, *shape.svg, {centre.x, centre.y}, shape.rect.width * scale_,
                       shape.kind == Shape::Kind::picture ? IM_COL32_WHITE : IM_COL32(0, 0, 0, 70));
        break;
      }
      case Shape::Kind::borrowed_text:
        break;
    }
  }

 private:
  [[nodiscard]] ImVec2 place(Point point) const {
    return {(point.x - origin_.x) * scale_, (point.y - origin_.y) * scale_};
  }

  void trace_box(const Shape& shape, float inset) {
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
  void draw_path(const Shape& shape, ImU32 colour) {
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

  void draw_text(const Shape& shape, ImU32 colour) {
    // ImGui bakes whole sizes only. Each glyph is placed by the measured advance, so that rounding does not add up.
    const float size = std::round(shape.size * Typeface::imgui_size_per_em * scale_);
    ImVec2 pen = place(shape.rect.at(0, 0.5F));
    const float top = std::round(pen.y - (size * 0.53F));
    for (std::string_view rest = shape.text; !rest.empty();) {
      const std::string_view start = rest;
      const auto character = static_cast<ImWchar>(take_code_point(rest));
      typeface_->font()->RenderChar(list_, size, {std::round(pen.x), top}, colour, character);
      pen.x += typeface_->width(Typeface::Run{start.substr(0, start.size() - rest.size())}, shape.size) * scale_;
    }
  }

  const Typeface* typeface_;
  Gallery* gallery_;
  Point origin_;
  float scale_;
  ImDrawList* list_;
};

}  // namespace

Rect Shape::bounds() const {
  Rect all = points.empty() ? rect : Rect::around(points.front(), 0, 0);
  for (const Point point : points) all = all.joined(Rect::around(point, 0, 0));
  // Smoothing spills over an edge, and so do accents and the tails of letters.
  const float spill = 3 + (thickness / 2) + (text.empty() ? 0 : size * 0.15F);
  return all.inset(-spill);
}

void Painter::box(const Rect& rect, Colour colour, float radius) {
  shapes_.push_back({Shape::Kind::box, colour, rect, radius});
}

void Painter::frame(const Rect& rect, Colour colour, float radius, float thickness) {
  shapes_.push_back({Shape::Kind::frame, colour, rect, radius, thickness});
}

void Painter::disc(Point centre, float radius, Colour colour) {
  box(Rect::around(centre, 2 * radius, 2 * radius), colour, radius);
}

void Painter::ring(Point centre, float radius, Colour colour, float thickness) {
  frame(Rect::around(centre, 2 * radius, 2 * radius), colour, radius, thickness);
}

void Painter::line(Point from, Point to, Colour colour, float thickness) { path({from, to}, colour, thickness); }

void Painter::path(std::span<const Point> points, Colour colour, float thickness) {
  shapes_.push_back({Shape::Kind::path, colour, {}, 0, thickness, {points.begin(), points.end()}});
}

void Painter::path(std::initializer_list<Point> points, Colour colour, float thickness) {
  path(std::span(points.begin(), points.size()), colour, thickness);
}

void Painter::polygon(std::span<const Point> points, Colour colour) {
  shapes_.push_back({Shape::Kind::polygon, colour, {}, 0, 0, {points.begin(), points.end()}});
}

void Painter::polygon(std::initializer_list<Point> points, Colour colour) {
  polygon(std::span(points.begin(), points.size()), colour);
}

void Painter::text(const Rect& rect, std::string_view line, float size, Colour colour, Align align) {
  const float spare = rect.width - typeface_->width(line, size);
  float x = rect.x + (spare * static_cast<float>(align) / 2);
  const float height = size * line_spacing;
  for (const Typeface::Run& run : typeface_->runs(line)) {
    const Rect place{x, rect.centre().y - (height / 2), typeface_->width(run, size), height};
    const Shape::Kind kind = run.borrowed ? Shape::Kind::borrowed_text : Shape::Kind::text;
    shapes_.push_back({kind, colour, place, size, 0, {}, std::string(run.text)});
    x = place.right();
  }
}

void Painter::add_picture(Shape::Kind kind, const Rect& rect, Art art) {
  const float side = std::min(rect.width, rect.height);
  if (const std::string* svg = illustrations_->svg(art))
    shapes_.push_back({.kind = kind, .rect = Rect::around(rect.centre(), side, side), .svg = svg});
}

void render(std::span<const Shape> shapes, const Typeface& typeface, Gallery& gallery, Point origin, const Rect& area,
            float scale, ImDrawList& list) {
  Renderer renderer(typeface, gallery, origin, scale, list);
  for (const Shape& shape : shapes) {
    if (shape.bounds().overlaps(area.inset(-1))) renderer.draw(shape);
  }
}

std::uint32_t packed(Colour colour) {
  const auto rgb = static_cast<std::uint32_t>(colour);
  return IM_COL32((rgb >> 16U) & 0xFFU, (rgb >> 8U) & 0xFFU, rgb & 0xFFU, 0xFFU);
}

}  // namespace tallystick
