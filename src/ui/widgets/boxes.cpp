#include "ui/widgets/boxes.h"

#include <algorithm>

#include "ui/widgets/text.h"

namespace tallystick {
namespace {

// In bytes. Longer text would not fit at any size.
constexpr std::size_t longest_shrunk = 100;
// From the edge of a box to its text.
constexpr float box_padding = space::m + space::hair;

}  // namespace

BoxInput text_box(Page& page, const Rect& rect, std::string_view name, std::string_view value, const BoxStyle& style) {
  page.paint.box(rect, page.theme.outline, corner::m);
  page.paint.box(rect.inset(space::hair), page.theme.card, corner::m - space::hair);
  // The platform's own control draws the text, the caret and the selection.
  Node& node = page.add(style.role, name, rect);
  node.value = value;
  node.hint = style.hint;
  node.flags = style.flags;
  node.radius = corner::m;
  node.attention_count = style.attention_count;
  const std::string_view shown = value.empty() ? style.hint : value;
  const bool shrinks = style.size > body_size && shown.size() < longest_shrunk;
  node.font_size = shrinks ? page.typeface.fitting_size(shown, style.size, rect.width - (2 * box_padding)) : body_size;

  const Input* input = page.input_for(node);
  if (input == nullptr) return {};
  if (input->kind == Input::Kind::edit) return {.edited = input->text};
  return {.submitted = input->kind == Input::Kind::submit, .focused = input->kind == Input::Kind::press};
}

BoxInput labelled_box(Page& page, Stack& stack, std::string_view name, std::string_view value, const BoxStyle& style) {
  paint_label(page, stack, name);
  return text_box(page, stack.take(style.height), name, value, style);
}

BoxInput box_and_button(Page& page, Rect row, std::string_view name, std::string_view value, const BoxStyle& style,
                        std::string_view button_name, const ButtonStyle& button_style) {
  const float width = button_size(page, button_name, button_style, row.share(1, 2)).x;
  const Rect button_place = row.cut_right(std::max(width, row.share(2, 7)), space::s);
  BoxInput input = text_box(page, row, name, value, style);
  if (button(page, button_place, button_name, button_style)) input.submitted = true;
  return input;
}

}  // namespace tallystick
