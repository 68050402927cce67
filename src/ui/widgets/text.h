#pragma once

#include <optional>
#include <string_view>

#include "app/number_entry.h"
#include "ui/page.h"

namespace tallystick {

struct TextStyle {
  float size = body_size;
  // The theme's ink, unless given.
  std::optional<Colour> colour;
  Align align = Align::left;
  Role role = Role::text;
  // See Page::add and Node::attention_count. Give a status a key, and add it even while it is empty, or it is not read
  // out.
  std::string_view key;
  int attention_count = 0;
  // In a stack: it is set smaller before it wraps.
  bool shrinks = false;
  // In a stack: it takes the room of so many lines even while it is smaller or empty, so that nothing under it moves.
  int kept_lines = 0;
};

// Wrapped, and as tall as it needs.
void text(Page& page, Stack& stack, std::string_view content, const TextStyle& style = {});
// Halfway down the rectangle. It shrinks, then wraps, and only then ends in `…`.
void text(Page& page, const Rect& rect, std::string_view content, const TextStyle& style = {});
void heading(Page& page, Stack& stack, std::string_view content, Align align = Align::left);
// A status line with a mark for its mood. While empty it takes no room.
void feedback_line(Page& page, Stack& stack, const Feedback& feedback, const TextStyle& style);

// The same as text(), for words that a node already says, such as a control's label.
void paint_text(Page& page, Stack& stack, std::string_view content, const TextStyle& style = {});
void paint_text(Page& page, const Rect& rect, std::string_view content, const TextStyle& style = {});
// The name of the control that comes next in the stack.
void paint_label(Page& page, Stack& stack, std::string_view name);
// The least room in which no word is broken.
float longest_word_width(const Page& page, std::string_view content);
float text_height(const Page& page, std::string_view content, float size, float width);

}  // namespace tallystick
