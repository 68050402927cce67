#include "ui/widgets/text.h"

#include <algorithm>
#include <cmath>

#include "core/utf8.h"
#include "ui/paint/sketch.h"

namespace tallystick {
namespace {

// The space above and below the letters may reach this far outside a rectangle.
constexpr float overhang = 6;

std::string with_ellipsis(const Page& page, std::string_view line, float size, float widest) {
  std::size_t count = count_code_points(line);
  while (count > 0 && page.typeface.width(first_code_points(line, count) + "…", size) > widest) --count;
  return first_code_points(line, count) + "…";
}

// Gives the size that it came to.
float paint_fitted(Page& page, const Rect& rect, std::string_view content, const TextStyle& style) {
  const auto lines_that_fit = [&](float size) {
    return static_cast<std::size_t>(std::max(1.0F, (rect.height + overhang) / line_height(size)));
  };
  float size = style.size;
  std::vector<std::string_view> lines = page.typeface.wrap(content, size, rect.width);
  const bool one_word = content.find(' ') == std::string_view::npos;
  if (lines.size() > (one_word ? 1 : lines_that_fit(size))) {
    size = page.typeface.fitting_size(content, size, rect.width);
    lines = page.typeface.wrap(content, size, rect.width);
  }
  std::size_t shown = std::min(lines.size(), lines_that_fit(size));
  // A word is cut short sooner than broken, but for one with a hyphen or a no-break space.
  for (std::size_t i = 0; i + 1 < shown; ++i) {
    const bool is_broken = std::to_address(lines[i].end()) == std::to_address(lines[i + 1].begin());
    if (is_broken && !lines[i].ends_with('-') && content.find("\u00A0") == std::string_view::npos) shown = i + 1;
  }
  if (shown < lines.size()) page.cuts.push_back(rect.centre());
  const float step = line_height(size);
  Stack stack{rect.x, rect.centre().y - (step * static_cast<float>(shown) / 2), rect.width, 0};
  for (std::size_t i = 0; i < shown; ++i) {
    const bool cut = i + 1 == shown && shown < lines.size();
    page.paint.text(stack.take(step), cut ? with_ellipsis(page, lines[i], size, rect.width) : std::string(lines[i]),
                    size, style.colour.value_or(page.theme.ink), style.align);
  }
  return size;
}

// It grows into its place.
void paint_mood(Page& page, const Rect& rect, const Feedback& feedback, const Hue& hue) {
  const float side = rect.width * (0.5F + (page.motion(feedback.given_at, 220) / 2));
  page.paint.disc(rect.centre(), side / 2, hue.strong);
  sketch(page.paint, Rect::around(rect.centre(), side * 0.6F, side * 0.6F),
         feedback.mood == Mood::good ? icon::tick : icon::again, page.theme.on_strong, hue.strong);
}

void add_text_node(Page& page, const Rect& rect, std::string_view content, const TextStyle& style, float size) {
  Node& node = page.add(style.role, content, rect, style.key);
  node.font_size = size;
  node.attention_count = style.attention_count;
  node.flags = style.align == Align::centre ? Node::centred : 0;
}

}  // namespace

float longest_word_width(const Page& page, std::string_view content) {
  float width = 0;
  for (const std::string_view word : split(content, " ")) width = std::max(width, page.typeface.width(word, body_size));
  return width + space::hair;
}

float text_height(const Page& page, std::string_view content, float size, float width) {
  return std::ceil(static_cast<float>(page.typeface.wrap(content, size, width).size()) * size * line_spacing);
}

void paint_text(Page& page, const Rect& rect, std::string_view content, const TextStyle& style) {
  paint_fitted(page, rect, content, style);
}

void paint_text(Page& page, Stack& stack, std::string_view content, const TextStyle& style) {
  if (content.empty()) return;
  Stack lines = Stack::in(stack.take(text_height(page, content, style.size, stack.width)), 0);
  for (const std::string_view line : page.typeface.wrap(content, style.size, stack.width)) {
    page.paint.text(lines.take(line_height(style.size)), line, style.size, style.colour.value_or(page.theme.ink),
                    style.align);
  }
}

void paint_label(Page& page, Stack& stack, std::string_view name) {
  paint_text(page, stack, name, {.colour = page.theme.soft_ink});
  stack.keep_close();
}

void text(Page& page, const Rect& rect, std::string_view content, const TextStyle& style) {
  add_text_node(page, rect, content, style, paint_fitted(page, rect, content, style));
}

void text(Page& page, Stack& stack, std::string_view content, const TextStyle& style) {
  if (content.empty() && style.role != Role::status) return;
  TextStyle fitted = style;
  if (style.shrinks) fitted.size = page.typeface.fitting_size(content, style.size, stack.width);
  Stack lines = stack;
  paint_text(page, lines, content, fitted);
  Rect rect = stack.top();
  rect.height = content.empty() ? 0 : lines.bottom() - rect.y;
  add_text_node(page, rect, content, style, fitted.size);
  if (style.kept_lines > 0) stack.take(std::ceil(static_cast<float>(style.kept_lines) * line_height(style.size)));
  stack.clear(lines);
}

void heading(Page& page, Stack& stack, std::string_view content, Align align) {
  text(page, stack, content, {.size = large_size, .align = align, .role = Role::heading});
}

void feedback_line(Page& page, Stack& stack, const Feedback& feedback, const TextStyle& style) {
  const Hue& hue =
      feedback.mood == Mood::good ? page.theme.green : (feedback.mood == Mood::bad ? page.theme.red : page.theme.blue);
  const bool marked = feedback.mood != Mood::neutral && !feedback.text.empty();
  const float mark = line_height(style.size);
  const float indent = marked ? mark + space::s : 0;
  const float size = page.typeface.fitting_size(feedback.text, style.size, stack.width - indent);

  Stack line = stack;
  if (style.align == Align::centre) line.narrow(page.typeface.width(feedback.text, size) + indent + space::hair);
  if (marked) {
    paint_mood(page, Rect::around({line.x + (mark / 2), line.y + (line_height(size) / 2)}, mark, mark), feedback, hue);
  }
  line.x += indent;
  line.width -= indent;
  text(page, line, feedback.text,
       {.size = size,
        .colour = hue.strong,
        .align = marked ? Align::left : style.align,
        .role = Role::status,
        .key = style.key,
        .attention_count = feedback.attention_count});
  stack.y = std::max(stack.y, line.y);
}

}  // namespace tallystick
