#include "ui/pictures/maths_pictures.h"

#include <algorithm>
#include <cmath>
#include <string>
#include <vector>

#include "ui/pictures/counter_pictures.h"
#include "ui/pictures/pictures.h"

namespace tallystick {
namespace {

void draw_label(Page& page, const Rect& rect, const std::string& label, Colour colour) {
  page.paint.text(rect, label, body_size, colour);
}

// A row of numbers, each with the width that it needs and an even share of what is spare.
struct Parts {
  std::vector<std::string> labels;
  std::vector<float> widths;
  std::string all;
};

// Where there is too little room, the last numbers are joined into one.
Parts fit_parts(const Page& page, std::vector<int> numbers, std::string_view sign, float room) {
  while (true) {
    Parts parts;
    float spare = room;
    for (const int number : numbers) {
      parts.labels.push_back(std::string(sign) + std::to_string(number));
      parts.widths.push_back(page.typeface.width(parts.labels.back(), body_size) + 10);
      parts.all += (parts.all.empty() ? "" : ", ") + parts.labels.back();
      spare -= parts.widths.back();
    }
    if (spare >= 0 || numbers.size() <= 1) {
      for (float& width : parts.widths) width += spare / static_cast<float>(numbers.size());
      return parts;
    }
    numbers[numbers.size() - 2] += numbers.back();
    numbers.pop_back();
  }
}

}  // namespace

void draw_jump(Page& page, Point from, Point to, float height) {
  std::vector<Point> arc(13);
  for (std::size_t i = 0; i < arc.size(); ++i) {
    const float along = static_cast<float>(i) / static_cast<float>(arc.size() - 1);
    arc[i] = {from.x + ((to.x - from.x) * along), from.y - (4 * height * along * (1 - along))};
  }
  paint_arrow(page, arc);
}

void draw(const Paper& paper, const NumberLine& line) {
  Page& page = paper.page;
  const bool backwards = line.goes_back;
  const std::string start = std::to_string(line.start);
  const float overhang = std::max(page.typeface.width(start, body_size) / 2, 10.0F);
  const float width = std::min(paper.width(), 440.0F);
  const Parts jumps = fit_parts(page, line.jumps, backwards ? "−" : "+", width - overhang - 10);
  const Rect area = paper.take(width, line.too_far > 0 ? 112 : 96,
                               page.words("A number line that starts at {0}, with these jumps: {1}", start, jumps.all));
  const float y = area.y + 90 - label_height;
  const auto draw_stop = [&](float x, const std::string& label, Colour colour) {
    page.paint.line({x, y - 5}, {x, y + 5}, page.theme.ink, 2.5F);
    draw_label(page, Rect::around({x, y + 20}, 0, label_height), label, colour);
  };
  page.paint.line({area.x, y}, {area.right(), y}, page.theme.ink, 2.5F);
  float x = backwards ? area.right() - overhang : area.x + overhang;
  draw_stop(x, start, page.theme.ink);
  for (std::size_t i = 0; i < jumps.labels.size(); ++i) {
    const float to = x + (backwards ? -jumps.widths[i] : jumps.widths[i]);
    draw_jump(page, {x, y - 8}, {to, y - 8}, 28);
    draw_label(page, Rect::around({(x + to) / 2, area.y + 12}, 0, label_height), jumps.labels[i],
               page.theme.orange.strong);
    const bool is_end = i + 1 == jumps.labels.size() && line.too_far == 0;
    draw_stop(to, is_end ? (line.end ? std::to_string(*line.end) : "?") : "", page.theme.green.strong);
    x = to;
  }
  if (line.too_far == 0) return;
  const float to = x + (backwards ? picture::s : -picture::s);
  draw_jump(page, {x, y + 10}, {to, y + 13}, -10);
  draw_label(page, Rect::around({(x + to) / 2, y + 35}, 0, label_height),
             (backwards ? "+" : "−") + std::to_string(line.too_far), page.theme.orange.strong);
  page.paint.disc({to, y}, 12, page.theme.green.strong);
  draw_label(page, Rect::around({to, y}, 0, label_height), "?", page.theme.on_strong);
}

void draw(const Paper& paper, const AreaBox& box) {
  Page& page = paper.page;
  const bool dividing = box.divides;
  const float width = std::min(paper.width(), 400.0F);
  const Parts sides = fit_parts(page, box.down, "", 1000);
  const float side_width = page.typeface.width(sides.labels[0], body_size) + 12;
  const Parts parts = fit_parts(page, box.across, "", width - side_width);
  const auto rows = static_cast<float>(sides.labels.size());
  const float row_height = std::max(30.0F, 70 / rows);
  const Rect area = paper.take(
      width, label_height + (row_height * rows),
      dividing ? page.words("A box in parts, each to divide by {0}: {1}", sides.all, parts.all)
               : page.words("A box in parts. Along the top: {0}. Down the side: {1}.", parts.all, sides.all));
  Stack down = Stack::in(area, 0);
  for (std::size_t row = 0; row <= sides.labels.size(); ++row) {
    Rect rest = down.take(row == 0 ? label_height : row_height);
    draw_label(page, rest.cut_left(side_width), row == 0 ? std::string(dividing ? "÷" : "×") : sides.labels[row - 1],
               page.theme.orange.strong);
    for (std::size_t column = 0; column < parts.labels.size(); ++column) {
      const Rect cell = rest.cut_left(parts.widths[column]);
      if (row > 0) page.paint.frame(cell.inset(-1), page.theme.outline, 0, 2);
      const bool is_given = (row > 0) == dividing;
      draw_label(page, cell, is_given ? parts.labels[column] : "?",
                 is_given ? page.theme.blue.strong : page.theme.green.strong);
    }
  }
}

namespace {

void draw_bar_part(Page& page, const Rect& rect, const std::string& label, const Hue& hue) {
  const Hue& shown = label == "?" ? page.theme.green : hue;
  page.paint.box(rect, label == "?" ? page.theme.card : shown.tint, 6);
  page.paint.frame(rect, shown.strong, 6, 2);
  draw_label(page, rect, label, shown.strong);
}

void draw(const Paper& paper, const PartWholeBar& bar) {
  Page& page = paper.page;
  const Problem& calculation = bar.calculation;
  const bool in_two = calculation.operation == Operation::add || calculation.operation == Operation::subtract;
  const bool finds_whole = is_commutative(calculation.operation);
  const std::string whole = finds_whole ? "?" : std::to_string(calculation.left);
  const std::string part = finds_whole ? std::to_string(calculation.left) : "?";
  const int other = calculation.right;
  const Rect area = paper.take(
      std::min(paper.width(), 400.0F), in_two ? 76 : 76 + label_height,
      in_two ? page.words("A bar. The whole is {0}. Its parts are {1} and {2}.", whole, other, part)
             : page.words.plural("A bar. The whole is {1}. It has {0} part of {2}.",
                                 "A bar. The whole is {1}. It has {0} equal parts of {2}.", other, whole, part));
  Stack down = Stack::in(area, 3);
  draw_bar_part(page, down.take(36), whole, page.theme.blue);
  Rect parts = down.take(36);
  if (in_two) {
    const auto total = static_cast<int>(finds_whole ? calculation.result() : calculation.left);
    const float least = std::min(page.typeface.width(std::to_string(total), body_size) + 16, parts.width / 2);
    const float width =
        std::clamp(parts.width * as_float(other) / as_float(std::max(total, 1)), least, parts.width - least);
    draw_bar_part(page, parts.cut_left(width, 3), std::to_string(other), page.theme.orange);
    draw_bar_part(page, parts, part, page.theme.orange);
    return;
  }
  const int room = std::max(2, static_cast<int>(parts.width / (page.typeface.width(part, body_size) + 12)));
  const int shown = other <= room ? other : std::min(room, 5);
  for (int i = 0; i < shown; ++i) {
    if (shown < other && i == std::max(shown - 2, 1)) {
      draw_label(page, parts.column(i, shown, 3), "…", page.theme.ink);
    } else {
      draw_bar_part(page, parts.column(i, shown, 3), part, page.theme.orange);
    }
  }
  draw_label(page, down.take(label_height), page.words.plural("{0} part", "{0} parts", other), page.theme.ink);
}

}  // namespace

Rect Paper::take(float width, float height, const std::string& description) const {
  const Rect paper = stack.take(height + paper_margin);
  // Counters that are buttons stand below their description.
  describe_picture(page, style.counting != nullptr ? Rect{paper.x, paper.y, paper.width, space::hair} : paper,
                   description);
  return Rect::around(paper.centre(), width, height);
}

void draw_picture(Page& page, Stack& stack, const Picture& picture, const PictureStyle& style) {
  std::visit([&](const auto& shown) { draw(Paper{page, stack, style}, shown); }, picture);
}

void draw_picture(Page& page, const Rect& rect, const Picture& picture, PictureStyle style) {
  draw_to_fit(page, rect, style,
              [&](Stack& stack, const PictureStyle& fitted) { draw_picture(page, stack, picture, fitted); });
}

void draw_to_fit(Page& page, const Rect& rect, PictureStyle style,
                 const std::function<void(Stack&, const PictureStyle&)>& draw_small) {
  constexpr Point usual_size{320, 160};
  // In quarters, so that its words come in few sizes.
  const float scale =
      std::clamp(std::floor(4 * std::min(rect.width / usual_size.x, rect.height / usual_size.y)) / 4, 1.0F, 1.75F);
  const Enlarger enlarger(page);
  Stack small{0, 0, rect.width / scale, 0};
  style.most_height = (rect.height / scale) - paper_margin;
  draw_small(small, style);
  const float fitted = std::clamp(rect.height / small.y, 1.0F, scale);
  const Rect place = Rect::around(rect.centre(), small.width * fitted, small.y * fitted);
  enlarger.place({std::round(place.x), std::round(place.y)}, fitted);
}

}  // namespace tallystick
