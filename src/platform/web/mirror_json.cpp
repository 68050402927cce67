#include "platform/web/mirror_json.h"

#include <cmath>
#include <cstdint>

#include "core/json_writer.h"

namespace tallystick {
namespace {

void add_colour(JsonWriter& json, Colour colour) { json.number(static_cast<std::uint32_t>(colour)); }

void add_rect(JsonWriter& json, const Rect& rect) {
  // Edges are rounded, not sizes, so that neighbours never overlap.
  for (const float edge : {rect.x, rect.y, rect.right(), rect.bottom()}) json.number(std::lround(edge));
}

void add_node(JsonWriter& json, const Node& node) {
  json.open('[');
  json.number(node.id);
  json.number(node.parent);
  json.number(static_cast<int>(node.role));
  json.number(node.flags);
  add_rect(json, node.rect);
  json.number(std::lround(node.font_size));
  json.number(std::lround(node.radius));
  json.number(node.attention_count);
  json.string(node.name);
  json.string(node.value);
  json.string(node.hint);
  json.close(']');
}

void add_borrowed_text(JsonWriter& json, const Shape& shape) {
  json.open('[');
  add_rect(json, shape.rect);
  json.number(std::lround(shape.size));
  add_colour(json, shape.colour);
  json.string(shape.text);
  json.close(']');
}

}  // namespace

std::string mirror_json(const Layout& layout, std::string_view language) {
  JsonWriter json;
  json.open('[');
  json.string(layout.title);
  json.string(language);
  json.number(layout.scene);
  json.number(std::lround(layout.height));
  json.open('[');
  const Theme& theme = *layout.theme;
  for (const Colour colour : {theme.page, theme.ink, theme.soft_ink, theme.blue.strong}) add_colour(json, colour);
  json.close(']');
  json.open('[');
  for (const Node& node : layout.nodes) add_node(json, node);
  json.close(']');
  json.open('[');
  for (const Shape& shape : layout.shapes) {
    if (shape.kind == Shape::Kind::borrowed_text) add_borrowed_text(json, shape);
  }
  json.close(']');
  json.close(']');
  return json.take();
}

}  // namespace tallystick
