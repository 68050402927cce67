#include "ui/paint/painter.h"

#include <algorithm>

namespace tallystick {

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

void Painter::face(Shape::Kind kind, const Rect& rect, Colour colour, float radius, float share) {
  Shape& control = shapes_.back();
  control = {.kind = kind, .colour = colour, .rect = rect, .size = radius, .node = control.node, .share = share};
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

void Painter::picture(const Rect& rect, Art art) {
  const float side = std::min(rect.width, rect.height);
  if (illustrations_->svg(art) != nullptr)
    shapes_.push_back({.kind = Shape::Kind::picture, .rect = Rect::around(rect.centre(), side, side), .art = art});
}

}  // namespace tallystick
