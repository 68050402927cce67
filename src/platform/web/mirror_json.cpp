#include "platform/web/mirror_json.h"

#include <cmath>
#include <cstdint>

namespace tallystick {
namespace {

// Arrays of texts and whole numbers, which is all that the mirror needs.
class JsonList {
 public:
  void open() { json_ += '['; }
  void close() {
    if (json_.back() == ',') json_.pop_back();
    json_ += "],";
  }
  void number(std::int64_t value) { json_.append(std::to_string(value)) += ','; }
  void colour(Colour value) { number(static_cast<std::uint32_t>(value)); }
  void rect(const Rect& rect) {
    // Edges are rounded, not sizes, so that neighbours never overlap.
    for (const float edge : {rect.x, rect.y, rect.right(), rect.bottom()}) number(std::lround(edge));
  }
  void text(std::string_view value) {
    json_ += '"';
    for (const char byte : value) {
      if (static_cast<unsigned char>(byte) >= ' ' && byte != '"' && byte != '\\') {
        json_ += byte;
      } else {
        json_.append("\\u00") += {static_cast<char>('0' + (byte / 16)), "0123456789abcdef"[byte % 16]};
      }
    }
    json_ += "\",";
  }
  std::string finish() { return json_.substr(0, json_.size() - 1); }

 private:
  std::string json_;
};

void add_node(JsonList& json, const Node& node) {
  json.open();
  json.number(node.id);
  json.number(node.parent);
  json.number(static_cast<int>(node.role));
  json.number(node.flags);
  json.rect(node.rect);
  json.number(std::lround(node.font_size));
  json.number(std::lround(node.radius));
  json.number(node.cue);
  json.text(node.name);
  json.text(node.value);
  json.text(node.hint);
  json.close();
}

void add_borrowed_text(JsonList& json, const Shape& shape) {
  json.open();
  json.rect(shape.rect);
  json.number(std::lround(shape.size));
  json.colour(shape.colour);
  json.text(shape.text);
  json.close();
}

}  // namespace

std::string mirror_json(const Layout& layout, std::string_view language) {
  JsonList json;
  json.open();
  json.text(layout.title);
  json.text(language);
  json.number(layout.scene);
  json.number(std::lround(layout.height));
  json.open();
  const Theme& theme = *layout.theme;
  for (const Colour colour : {theme.page, theme.ink, theme.soft_ink, theme.blue.strong}) json.colour(colour);
  json.close();
  json.open();
  for (const Node& node : layout.nodes) add_node(json, node);
  json.close();
  json.open();
  for (const Shape& shape : layout.shapes) {
    if (shape.kind == Shape::Kind::borrowed_text) add_borrowed_text(json, shape);
  }
  json.close();
  json.close();
  return json.finish();
}

}  // namespace tallystick
