#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "ui/page.h"
#include "ui/widgets/buttons.h"

namespace tallystick {

struct BoxStyle {
  // text_box, number_box, secret_box or text_area.
  Role role = Role::text_box;
  float size = body_size;
  // Shown while it is empty.
  std::string_view hint;
  // See Node.
  unsigned flags = 0;
  int attention_count = 0;
  // For labelled_box().
  float height = control_size;
};

// At most one is set. The model holds a box's text, so an edit shows only once it has been through update().
struct BoxInput {
  std::optional<std::string> edited;
  bool submitted = false;
  // Only with Node::tells_focus.
  bool focused = false;
};

BoxInput text_box(Page& page, const Rect& rect, std::string_view name, std::string_view value,
                  const BoxStyle& style = {});
// The same, under its name.
BoxInput labelled_box(Page& page, Stack& stack, std::string_view name, std::string_view value,
                      const BoxStyle& style = {});
// A box, and beside it a button that does what Enter does.
BoxInput box_and_button(Page& page, Rect row, std::string_view name, std::string_view value, const BoxStyle& style,
                        std::string_view button_name, const ButtonStyle& button_style);

}  // namespace tallystick
