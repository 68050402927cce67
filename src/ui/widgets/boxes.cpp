#include "ui/widgets/boxes.h"

#include <algorithm>

#include "ui/widgets/text.h"

namespace tallystick {

BoxInput text_box(Page& page, const Rect& rect, std::string_view name, std::string_view value, const BoxStyle& style) {
  constexpr float radius = 12;
  page.paint.box(rect, page.theme.outline, radius);
  page.paint.box(rect.inset(2), page.theme.card, radius - 2);
  // The platform's own control draws the text, the caret and the selection.
  Node& node = page.add(style.role, name, rect);
  node.value = value;
  node.hint = style.hint;
  node.flags = style.flags;
  node.radius = radius;
  node.cue = style.cue;
  const std::string_view shown = value.empty() ? style.hint : value;
  const bool shrinks = style.size > body_size && shown.size() < 100;
  node.font_size = shrinks ? page.typeface.fitting_size(shown, style.size, rect.width - 28) : body_size;

  const Input* input = page.input_for(node);
  if (input == nullptr) return {};
  if (input->kind == Input::Kind::edit) return {.edited = input->text};
  return {.submitted = input->kind == Input::Kind::submit};
}

BoxInput labelled_box(Page& page, Stack& stack, std::string_view name, std::string_view value, const BoxStyle& style) {
  paint_text(page, stack, name, {.colour = page.theme.soft_ink});
  stack.y -= stack.gap - 4;
  return text_box(page, stack.take(style.height), name, value, style);
}

BoxInput box_and_button(Page& page, Rect row, std::string_view name, std::string_view value, const BoxStyle& style,
                        std::string_view button_name, const ButtonStyle& button_style) {
  const float width = button_size(page, button_name, button_style, row.width / 2).x;
  const Rect button_place = row.cut_right(std::max(width, row.width * 0.3F), 8);
  BoxInput input = text_box(page, row, name, value, style);
  if (button(page, button_place, button_name, button_style)) input.submitted = true;
  return input;
}

}  // namespace tallystick
