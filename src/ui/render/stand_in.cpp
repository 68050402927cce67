#include "ui/render/stand_in.h"

#include <algorithm>
#include <cmath>

#include "ui/render/imgui_font.h"

namespace tallystick {
namespace {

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

void open_at(std::string& svg, std::string_view tag, const Rect& rect) {
  svg.append("<").append(tag);
  add_attribute(svg, "x", whole(rect.x));
  add_attribute(svg, "y", whole(rect.y));
  add_attribute(svg, "width", whole(std::max(0.0F, std::round(rect.right()) - std::round(rect.x))));
  add_attribute(svg, "height", whole(std::max(0.0F, std::round(rect.bottom()) - std::round(rect.y))));
}

// Ends a tag: as a line if it has a thickness, and otherwise filled.
void close_in(std::string& svg, Colour colour, float thickness) {
  add_attribute(svg, thickness > 0 ? "stroke" : "fill", colour_text(colour));
  if (thickness > 0) add_attribute(svg, "stroke-width", whole(thickness));
  svg += "/>";
}

void add_box(std::string& svg, const Rect& rect, Colour colour, float radius, float thickness = 0) {
  open_at(svg, "rect", rect.inset(thickness / 2));
  add_attribute(svg, "rx", whole(std::max(0.0F, radius - (thickness / 2))));
  close_in(svg, colour, thickness);
}

void add_points(std::string& svg, std::span<const Point> points, Colour colour, float thickness) {
  svg += "<polyline points='";
  for (const Point point : points) svg += whole(point.x) + ',' + whole(point.y) + ' ';
  svg += '\'';
  close_in(svg, colour, thickness);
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

// As ImGui's Checkbox draws it.
void add_tick(std::string& svg, const Rect& box, Colour colour) {
  svg += "<g stroke-linecap='butt' stroke-linejoin='miter'>";
  add_points(svg, std::array{box.at(0.19F, 0.51F), box.at(0.4F, 0.72F), box.at(0.81F, 0.3F)}, colour, box.width / 7);
  svg += "</g>";
}

// As ImGui's ProgressBar fills it: the whole bar, cut off by an inner <svg>.
void add_filling(std::string& svg, const Shape& bar, Colour colour) {
  open_at(svg, "svg", {bar.rect.x, bar.rect.y, bar.rect.width * bar.share, bar.rect.height});
  svg += '>';
  add_box(svg, {0, 0, bar.rect.width, bar.rect.height}, colour, bar.size);
  svg += "</svg>";
}

}  // namespace

std::string stand_in_svg(std::span<const Shape> shapes, const Theme& theme, const Illustrations& illustrations) {
  using enum Shape::Kind;
  std::string svg;
  for (const Shape& shape : shapes) {
    switch (shape.kind) {
      case box:
      case frame:
      case button:
      case tick_box:
      case bar:
        add_box(svg, shape.rect, shape.colour, shape.size, shape.thickness);
        if (shape.kind == tick_box && shape.share > 0) add_tick(svg, shape.rect, theme.on_strong);
        if (shape.kind == bar) add_filling(svg, shape, theme.green.strong);
        break;
      case polygon:
      case path:
        add_points(svg, shape.points, shape.colour, shape.thickness);
        break;
      case text:
        add_text(svg, shape);
        break;
      case picture:
        open_at(svg, "svg", shape.rect);
        svg += " fill='#000'>" + illustrations.drawings[static_cast<std::size_t>(shape.art)] + "</svg>";
        break;
      case borrowed_text:
      case faceless:
        break;
    }
  }
  return svg;
}

}  // namespace tallystick
