#include "ui/widgets/buttons.h"

#include <algorithm>
#include <cmath>

#include "ui/paint/sketch.h"
#include "ui/pictures/emblem.h"
#include "ui/widgets/text.h"

namespace tallystick {
namespace {

constexpr float lip = 3;
constexpr float padding = space::m + space::hair;

float icon_side(const ButtonStyle& style) {
  if (style.emblem) return style.size * 1.8F;
  if (style.art) return style.size * 1.6F;
  return style.icon.empty() ? 0 : style.size * 1.2F;
}

Node& add_button(Page& page, Role role, const Rect& rect, std::string_view name, const ButtonStyle& style) {
  const std::string_view label = style.label.value_or(name);
  const Theme& theme = page.theme;
  const Hue& hue = style.hue != nullptr ? *style.hue : theme.orange;
  const bool primary = style.look == Look::primary;
  const bool soft = style.look == Look::soft;
  const Colour face = primary ? hue.strong : (soft ? hue.tint : theme.card);
  const Colour ink = primary ? theme.on_strong : theme.ink;
  Rect top = rect.inset(primary ? 0 : space::hair);
  top.height -= lip - (primary ? 0 : 1);
  const bool has_face = style.look != Look::quiet;
  if (has_face)
    page.paint.box(rect, primary ? mix(hue.strong, Colour{}, 0.35F) : (soft ? hue.strong : theme.outline), corner::m);
  Node& node = page.add(role, name, rect, style.key);
  if (has_face) page.paint.face(Shape::Kind::button, top, face, primary ? corner::m : corner::m - space::hair);

  const float side = icon_side(style);
  const float lead = side > 0 && !label.empty() ? side + space::s : side;
  const float width = std::min(top.width - space::m, lead + page.typeface.width(label, style.size));
  Rect content = Rect::around(top.centre(), label.empty() ? side : width, rect.height);
  if (side > 0) {
    const Rect place = content.cut_left(side, space::s);
    if (style.emblem) draw_emblem(page, place, *style.emblem);
    if (style.art) page.paint.picture(place, *style.art);
    sketch(page.paint, place, style.icon, primary ? ink : hue.strong, face);
  }
  if (!label.empty()) paint_text(page, content, label, {.size = style.size, .colour = ink, .align = Align::centre});
  return node;
}

// The chosen one is filled, which shows without colour too.
ButtonStyle option_style(const Page& page, bool is_chosen, std::string_view key) {
  return {.look = is_chosen ? Look::primary : Look::plain,
          .hue = &page.theme.blue,
          .key = key,
          .flags = is_chosen ? Node::chosen : 0U};
}

Rect place_in(Page& page, Flow& flow, std::string_view name, const ButtonStyle& style) {
  const Point size = button_size(page, name, style, flow.width());
  return flow.take(size.x, size.y);
}

}  // namespace

Point button_size(const Page& page, std::string_view name, const ButtonStyle& style, float widest) {
  const std::string_view label = style.label.value_or(name);
  const float height = std::max(target_size, std::ceil(line_height(style.size)) + space::l);
  if (label.empty()) return {height, height};
  const float around = (2 * padding) + (icon_side(style) > 0 ? icon_side(style) + space::s : 0);
  const float width =
      std::clamp(std::ceil(page.typeface.width(label, style.size) + around), std::min(target_size, widest), widest);
  return {width, std::max(height, text_height(page, label, style.size, width - around + padding) + space::l)};
}

bool control(Page& page, Role role, const Rect& rect, std::string_view name, const ButtonStyle& style) {
  Node& node = add_button(page, role, rect, name, style);
  node.flags = style.flags;
  node.hint = style.hint;
  node.radius = corner::m;
  node.attention_count = style.attention_count;
  return page.input_for(node) != nullptr;
}

bool button(Page& page, const Rect& rect, std::string_view name, const ButtonStyle& style) {
  return control(page, Role::button, rect, name, style);
}

bool button(Page& page, Flow& flow, std::string_view name, const ButtonStyle& style) {
  return button(page, place_in(page, flow, name, style), name, style);
}

bool centred_button(Page& page, Stack& stack, std::string_view name, const ButtonStyle& style) {
  const Point size = button_size(page, name, style, stack.width);
  const float width = style.look == Look::primary ? std::max(size.x, column::name) : size.x;
  return button(page, stack.take_middle(width, size.y), name, style);
}

void link_button(Page& page, const Rect& rect, std::string_view name, std::string_view target,
                 const ButtonStyle& style) {
  control(page, Role::link, rect, name, style);
  page.nodes.back().value = target;
}

void link_button(Page& page, Flow& flow, std::string_view name, std::string_view target, const ButtonStyle& style) {
  link_button(page, place_in(page, flow, name, style), name, target, style);
}

void file_button(Page& page, Flow& flow, std::string_view name, const ButtonStyle& style) {
  control(page, Role::file, place_in(page, flow, name, style), name, style);
  page.nodes.back().value = style.key;
}

std::optional<std::size_t> choice(Page& page, Stack& stack, std::string_view name, std::span<const std::string> options,
                                  std::optional<std::size_t> chosen, std::string_view group_key) {
  const Group group(page, Role::radio_group, name, stack, group_key);
  paint_label(page, stack, name);
  Flow flow(stack);
  std::optional<std::size_t> picked;
  for (std::size_t i = 0; i < options.size(); ++i) {
    const bool is_chosen = i == chosen;
    const std::string key = std::to_string(i);
    const ButtonStyle style = option_style(page, is_chosen, key);
    if (control(page, Role::radio, place_in(page, flow, options[i], style), options[i], style) && !is_chosen)
      picked = i;
  }
  return picked;
}

std::optional<std::size_t> choice(Page& page, Stack& stack, std::string_view name,
                                  std::initializer_list<std::string> options, std::optional<std::size_t> chosen) {
  return choice(page, stack, name, std::span(options.begin(), options.size()), chosen);
}

std::optional<std::size_t> choice_in_line(Page& page, Flow& flow, std::string_view name,
                                          const std::vector<Option>& options, std::optional<std::size_t> chosen,
                                          int attention_count) {
  const auto width_of = [&](const Option& option) {
    const float words = page.typeface.width(option.label.empty() ? option.name : option.label, body_size);
    return std::max(std::ceil(words) + space::l + space::xs, target_size);
  };
  const float lead = page.typeface.width(name, body_size) + space::xs;
  float whole = lead;
  for (const Option& option : options) whole += width_of(option) + space::xs;
  const bool is_one_line = whole <= flow.width();
  const auto draw = [&](Page& on, Stack& stack) {
    const Group group(on, Role::radio_group, name, stack);
    Flow line(stack, space::xs);
    paint_text(on, is_one_line ? line.take(lead, target_size) : line.take(stack.width, line_height(body_size)), name,
               {.colour = on.theme.soft_ink});
    std::optional<std::size_t> picked;
    for (std::size_t i = 0; i < options.size(); ++i) {
      const std::string key = std::to_string(i);
      ButtonStyle style = option_style(on, i == chosen, key);
      if (!options[i].label.empty()) style.label = options[i].label;
      // A lone sign is a small mark.
      if (!options[i].label.empty() && options[i].label.find_first_of("0123456789") == std::string::npos)
        style.size = display_size;
      if (i == chosen.value_or(0)) style.attention_count = attention_count;
      if (control(on, Role::radio, line.take(width_of(options[i]), target_size), options[i].name, style) && i != chosen)
        picked = i;
    }
    return picked;
  };
  Stack stack =
      Stack::in(flow.take(whole + space::m, is_one_line ? target_size : height_of(page, flow.width(), 0, draw)), 0);
  stack.width += 0.1F;
  return draw(page, stack);
}

bool check_box(Page& page, Flow& flow, std::string_view name, bool ticked) {
  const float width = std::min(page.typeface.width(name, body_size) + target_size + space::l, flow.width());
  Stack stack =
      Stack::in(flow.take(width, std::max(target_size, text_height(page, name, body_size, width - target_size))));
  return check_box(page, stack, name, ticked);
}

bool check_box(Page& page, Stack& stack, std::string_view name, bool ticked) {
  const Rect row = stack.take(std::max(target_size, text_height(page, name, body_size, stack.width - target_size)));
  Rect label = row;
  const Rect box = Rect::around(label.cut_left(picture::icon, space::m).centre(), picture::icon, picture::icon);
  const Theme& theme = page.theme;
  page.paint.box(box, ticked ? theme.blue.strong : theme.outline, corner::s + space::hair);
  paint_text(page, label, name);
  Node& node = page.add(Role::check_box, name, row);
  page.paint.face(Shape::Kind::tick_box, box.inset(space::hair), ticked ? theme.blue.strong : theme.card, corner::s,
                  ticked ? 1 : 0);
  node.flags = ticked ? Node::chosen : 0;
  node.radius = corner::s;
  return page.input_for(node) != nullptr;
}

Slice Slice::of(std::size_t items, std::size_t page_length, std::size_t page) {
  const std::size_t pages = std::max<std::size_t>(1, (items + page_length - 1) / page_length);
  page = std::min(page, pages - 1);
  return {page * page_length, std::min(items, (page + 1) * page_length), page, pages};
}

std::optional<std::size_t> pager(Page& page, Stack& stack, const Slice& slice) {
  if (slice.pages < 2) return std::nullopt;
  Rect row = stack.take_middle(column::side, target_size);
  const Rect forward = row.cut_right(control_size, space::xs);
  // It goes round, so that neither button ever vanishes from under the focus.
  std::optional<std::size_t> turn;
  if (button(page, row.cut_left(control_size, space::xs), page.words("Previous page"),
             {.icon = icon::back, .label = ""})) {
    turn = (slice.page + slice.pages - 1) % slice.pages;
  }
  text(page, row, page.words("Page {0} of {1}", slice.page + 1, slice.pages),
       {.align = Align::centre, .role = Role::status, .key = "page"});
  if (button(page, forward, page.words("Next page"), {.icon = icon::forward, .label = ""})) {
    turn = (slice.page + 1) % slice.pages;
  }
  return turn;
}

}  // namespace tallystick
