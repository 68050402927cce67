#include "ui/paint/drawing.h"

#include <algorithm>
#include <cmath>
#include <cstdint>

#include "ui/paint/typeface.h"

namespace tallystick {
namespace {

struct ShapeHead {
  Shape::Kind kind;
  Art art;
  Colour colour;
  Rect rect;
  float size;
  float thickness;
  std::size_t points;
  std::size_t text;
};

template <class Value>
void put(std::string& bytes, const Value* values, std::size_t count = 1) {
  bytes.append(reinterpret_cast<const char*>(values), count * sizeof(Value));
}

template <class Value>
void take(std::string_view& bytes, Value* values, std::size_t count = 1) {
  bytes.remove_prefix(bytes.copy(reinterpret_cast<char*>(values), count * sizeof(Value)));
}

std::string whole(float number) { return std::to_string(std::lround(number)); }

void add_attribute(std::string& svg, std::string_view name, std::string_view value) {
  svg.append(" ").append(name).append("='").append(value).append("'");
}

std::string colour_text(Colour colour) {
  std::string text = "#";
  for (unsigned shift = 24; shift > 0;)
    text += "0123456789abcdef"[(static_cast<std::uint32_t>(colour) >> (shift -= 4)) & 15U];
  return text;
}

void add_box(std::string& svg, const Shape& shape) {
  const Rect rect = shape.rect.inset(shape.thickness / 2);
  svg += "<rect";
  add_attribute(svg, "x", whole(rect.x));
  add_attribute(svg, "y", whole(rect.y));
  add_attribute(svg, "width", whole(std::max(0.0F, std::round(rect.right()) - std::round(rect.x))));
  add_attribute(svg, "height", whole(std::max(0.0F, std::round(rect.bottom()) - std::round(rect.y))));
  add_attribute(svg, "rx", whole(std::max(0.0F, shape.size - (shape.thickness / 2))));
}

void add_text(std::string& svg, const Shape& shape) {
  constexpr float ascent = 0.756F;  // Of the font's height.
  const GlyphRow row = glyph_row(shape.rect.centre().y, shape.size);
  svg += "<text";
  add_attribute(svg, "x", whole(shape.rect.x));
  add_attribute(svg, "y", whole(row.top + std::ceil(ascent * row.height)));
  add_attribute(svg, "font-size", whole(10 * row.height / imgui_size_per_em) + "e-1");
  // Chromium does not let a text inherit this.
  add_attribute(svg, "xml:space", "preserve");
  add_attribute(svg, "textLength", whole(shape.rect.width));
  add_attribute(svg, "fill", colour_text(shape.colour));
  svg += '>';
  for (const char byte : shape.text) svg += byte == '<' ? "&lt;" : (byte == '&' ? "&amp;" : std::string(1, byte));
  svg += "</text>";
}

}  // namespace

GlyphRow glyph_row(float middle, float size) {
  const float height = std::round(size * imgui_size_per_em);
  return {std::round(middle - (height * 0.53F)), height};
}

std::string drawing_bytes(const Drawing& drawing) {
  std::string bytes;
  put(bytes, &drawing.background);
  for (const Shape& shape : drawing.shapes) {
    const ShapeHead head{shape.kind, shape.art,       shape.colour,        shape.rect,
                         shape.size, shape.thickness, shape.points.size(), shape.text.size()};
    put(bytes, &head);
    put(bytes, shape.points.data(), shape.points.size());
    bytes += shape.text;
  }
  return bytes;
}

Drawing read_drawing(std::string_view bytes) {
  Drawing drawing;
  take(bytes, &drawing.background);
  while (!bytes.empty()) {
    ShapeHead head{};
    take(bytes, &head);
    Shape& shape =
        drawing.shapes.emplace_back(Shape{head.kind, head.colour, head.rect, head.size, head.thickness,
                                          std::vector<Point>(head.points), std::string(head.text, ' '), head.art});
    take(bytes, shape.points.data(), head.points);
    take(bytes, shape.text.data(), head.text);
  }
  return drawing;
}

std::string drawing_svg(const Drawing& drawing) {
  using enum Shape::Kind;
  std::string svg;
  for (const Shape& shape : drawing.shapes) {
    if (shape.kind == text) add_text(svg, shape);
    if (shape.kind >= text) continue;
    if (shape.kind == box || shape.kind == frame) {
      add_box(svg, shape);
    } else {
      std::string points;
      for (const Point point : shape.points) points += whole(point.x) + ',' + whole(point.y) + ' ';
      svg += "<polyline";
      add_attribute(svg, "points", points);
    }
    const bool is_line = shape.kind == frame || shape.kind == path;
    add_attribute(svg, is_line ? "stroke" : "fill", colour_text(shape.colour));
    if (is_line) add_attribute(svg, "stroke-width", whole(shape.thickness));
    svg += "/>";
  }
  return svg;
}

}  // namespace tallystick
