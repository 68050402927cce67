#include "ui/widgets/slider.h"

#include <algorithm>
#include <cmath>
#include <cstdlib>

#include "core/typed_number.h"

namespace tallystick {
namespace {

int number_at(const Node& node, std::size_t start) {
  return static_cast<int>(std::strtol(node.value.c_str() + start, nullptr, 10));
}

int last_of(const Node& node) { return number_at(node, node.value.find('/') + 1); }

}  // namespace

SliderInput slider(Page& page, const Rect& rect, std::string_view name, int position, int last, std::string_view said,
                   int attention_count) {
  Node& node = page.add(Role::slider, name, rect);
  node.value = std::to_string(position) + "/" + std::to_string(last);
  node.hint = said;
  node.flags = Node::bare;
  node.radius = corner::m;
  node.attention_count = attention_count;
  const Input* input = page.input_for(node);
  if (input == nullptr) return {};
  return {input->kind == Input::Kind::edit ? number_in_range(input->text, 0, last) : std::nullopt,
          input->kind == Input::Kind::submit};
}

std::string slider_position_at(const Node& node, float x) {
  const Rect span = node.rect.inset(target_size / 2, 0);
  return std::to_string(std::lround(std::clamp((x - span.x) / span.width, 0.0F, 1.0F) * as_float(last_of(node))));
}

std::string slider_position_after(const Node& node, int steps) {
  return std::to_string(std::clamp(number_at(node, 0) + steps, 0, last_of(node)));
}

}  // namespace tallystick
