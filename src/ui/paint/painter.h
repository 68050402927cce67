#pragma once

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "app/art.h"
#include "ui/geometry.h"
#include "ui/paint/typeface.h"
#include "ui/theme.h"

namespace tallystick {

enum class Align : std::uint8_t { left, centre, right };

struct Shape {
  // The last four are controls, which ImGui's stock widgets draw. A faceless one shows only under the pointer.
  enum class Kind : std::uint8_t {
    box,
    frame,
    polygon,
    path,
    text,
    borrowed_text,
    picture,
    faceless,
    button,
    tick_box,
    bar
  };

  Kind kind = Kind::box;
  Colour colour{};
  // Of all but a polygon or a path.
  Rect rect;
  // The corner radius, or the font size.
  float size = 0;
  float thickness = 0;
  std::vector<Point> points;
  std::string text;
  Art art{};
  // Of a control: its NodeId, and how much of a bar is filled, or 1 for a ticked box.
  std::uint32_t node = 0;
  float share = 0;

  [[nodiscard]] bool is_control() const { return kind >= Kind::faceless; }

  // No pixel of it falls outside this.
  [[nodiscard]] Rect bounds() const;
  friend bool operator==(const Shape&, const Shape&) = default;
};

// Collects a page's shapes, back to front. They reach ImGui in Frame::draw, so a card can grow round its
// contents, and scrolling needs no new layout. A screen reader sees none of this: say it with a widget too.
class Painter {
 public:
  Painter(const Typeface& typeface, const Illustrations& illustrations)
      : typeface_(&typeface), illustrations_(&illustrations) {}

  void box(const Rect& rect, Colour colour, float radius = 0);
  // An edge just inside the rectangle.
  void frame(const Rect& rect, Colour colour, float radius, float thickness);
  void disc(Point centre, float radius, Colour colour);
  void ring(Point centre, float radius, Colour colour, float thickness);
  // Lines have round ends.
  void line(Point from, Point to, Colour colour, float thickness);
  void path(std::span<const Point> points, Colour colour, float thickness);
  void path(std::initializer_list<Point> points, Colour colour, float thickness);
  // Convex, and clockwise.
  void polygon(std::span<const Point> points, Colour colour);
  void polygon(std::initializer_list<Point> points, Colour colour);
  // One line, halfway down the rectangle. It is neither wrapped nor cut.
  void text(const Rect& rect, std::string_view line, float size, Colour colour, Align align = Align::centre);
  // As large as fits, in the middle. Nothing until the illustrations have come.
  void picture(const Rect& rect, Art art);

  // Gives a face to the control that Page::add has just added.
  void face(Shape::Kind kind, const Rect& rect, Colour colour, float radius, float share = 0);

  [[nodiscard]] std::vector<Shape>& shapes() { return shapes_; }

 private:
  const Typeface* typeface_;
  const Illustrations* illustrations_;
  std::vector<Shape> shapes_;
};

}  // namespace tallystick
