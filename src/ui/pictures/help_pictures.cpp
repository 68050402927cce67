#include "ui/pictures/help_pictures.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdlib>
#include <string>
#include <vector>

#include "learning/facts/explanation.h"
#include "ui/paint/sketch.h"
#include "ui/pictures/pictures.h"

namespace tallystick {
namespace {

constexpr float margin = 10;
constexpr float label_height = 26;

float real(int number) { return static_cast<float>(number); }

// White paper on the tinted card. Gives the part to draw on.
Rect take_paper(Page& page, Stack& stack, float width, float height, const std::string& description) {
  const Rect paper = stack.take(height + (2 * margin));
  page.paint.box(paper, page.theme.card, corner::m);
  describe_picture(page, paper, description);
  return Rect::around(paper.centre(), width, height);
}

void draw_label(Page& page, const Rect& rect, const std::string& label, Colour colour) {
  page.paint.text(rect, label, body_size, colour);
}

// The second kind differs in shape as well as colour.
void draw_counter(Page& page, const Rect& cell, bool second_kind) {
  const float side = std::min(cell.width, cell.height) * 0.72F;
  page.paint.box(Rect::around(cell.centre(), side, side),
                 second_kind ? page.theme.orange.strong : page.theme.blue.strong, side * (second_kind ? 0.2F : 0.5F));
}

void draw_ten_frames(Page& page, Stack& stack, const Picture& picture, bool taking) {
  const int counters = taking ? picture.first : picture.first + picture.second;
  const int frames = counters > 10 ? 2 : 1;
  const float width = std::min(stack.width - (2 * margin), 220 * real(frames));
  const float side = (width - (margin * real(frames - 1))) / real(5 * frames);
  const Rect area =
      take_paper(page, stack, width, 2 * side,
                 taking ? page.words("Ten frames: {0}, with {1} crossed out", picture.first, picture.second)
                        : page.words("Ten frames: {0}, and {1} more", picture.first, picture.second));
  for (int i = 0; i < 10 * frames; ++i) {
    const Rect cell = area.column(i / 10, frames, margin).row(i % 10 / 5, 2, 0).column(i % 5, 5, 0);
    page.paint.frame(cell.inset(-0.75F), page.theme.outline, 0, 1.5F);
    if (taking && i < counters && i >= counters - picture.second) {
      page.paint.disc(cell.centre(), side * 0.36F, page.theme.blue.tint);
      sketch(page.paint, cell.inset(side * 0.1F), icon::cross, page.theme.red.strong, page.theme.card);
    } else if (i < counters) {
      draw_counter(page, cell, i >= picture.first);
    }
  }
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
      parts.labels.push_back(std::string(sign) + std::to_string(std::abs(number)));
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

void draw_jump(Page& page, Point from, Point to, float height) {
  std::array<Point, 13> arc;
  for (std::size_t i = 0; i < arc.size(); ++i) {
    const float along = static_cast<float>(i) / (arc.size() - 1);
    arc[i] = {from.x + ((to.x - from.x) * along), from.y - (4 * height * along * (1 - along))};
  }
  const Colour colour = page.theme.orange.strong;
  page.paint.path(arc, colour, 2.5F);
  const Point back = arc[arc.size() - 2] + (to * -1);
  const Point shaft = back * (9 / std::sqrt((back.x * back.x) + (back.y * back.y)));
  const Point across{shaft.y * 0.55F, -shaft.x * 0.55F};
  page.paint.path({to + shaft + across, to, to + shaft + (across * -1)}, colour, 2.5F);
}

void draw_number_line(Page& page, Stack& stack, const Picture& picture, bool backwards) {
  const std::string start = std::to_string(picture.first);
  const float overhang = std::max(page.typeface.width(start, body_size) / 2, 10.0F);
  const float width = std::min(stack.width - (2 * margin), 440.0F);
  const Parts jumps = fit_parts(page, picture.jumps, backwards ? "−" : "+", width - overhang - 10);
  const Rect area = take_paper(page, stack, width, 96,
                               page.words("A number line that starts at {0}, with these jumps: {1}", start, jumps.all));
  const float y = area.bottom() - label_height - 6;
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
    draw_stop(to, i + 1 == jumps.labels.size() ? "?" : "", page.theme.green.strong);
    x = to;
  }
}

void draw_array(Page& page, Stack& stack, const Picture& picture) {
  const int rows = picture.first;
  const int columns = picture.second;
  const float side =
      std::min({30.0F, (stack.width - (2 * margin) - 30) / real(std::max(columns, 1)), 170 / real(std::max(rows, 1))});
  const int upper_rows = picture.split > 0 ? picture.split : rows;
  const float gap = picture.split > 0 ? 10 : 0;
  Rect area =
      take_paper(page, stack, (side * real(columns)) + 30, label_height + (side * real(std::max(rows, 1))) + gap,
                 page.words.plural("{0} row of {1}", "{0} rows of {1}", rows, columns));
  const Rect labels = area.cut_left(30);
  Stack down = Stack::in(area, 0);
  draw_label(page, down.take(label_height), std::to_string(columns), page.theme.ink);
  down.gap = gap;
  for (const bool second_kind : {false, true}) {
    const int count = second_kind ? rows - upper_rows : upper_rows;
    if (second_kind && count == 0) break;
    const Rect block = down.take(side * real(std::max(count, 1)));
    const Hue& hue = second_kind ? page.theme.orange : page.theme.blue;
    page.paint.box(block.inset(-2), hue.tint, 8);
    draw_label(page, {labels.x, block.y, labels.width - 4, block.height}, std::to_string(count), hue.strong);
    for (int i = 0; i < count * columns; ++i) {
      draw_counter(page, block.row(i / columns, count, 0).column(i % columns, columns, 0), second_kind);
    }
  }
}

void draw_equal_groups(Page& page, Stack& stack, const Picture& picture, bool dividing) {
  const int size = picture.second;
  const int groups = picture.first / size;
  const int left_over = picture.first % size;
  const int places = std::max(groups + (left_over > 0 ? 1 : 0), 1);
  constexpr std::array dots_across{1, 1, 1, 2, 2, 3, 3, 3, 3, 3, 5, 4, 4};
  const int across = dots_across[static_cast<std::size_t>(size)];
  const int down = (size + across - 1) / across;
  const float room = stack.width - (2 * margin);
  // The largest dots with which all the groups fit.
  float dot = 24;
  Point group;
  int a_row = 1;
  int rows = 1;
  do {
    dot -= 1;
    group = {(dot * real(across)) + 18, (dot * real(down)) + 18};
    a_row = std::clamp(static_cast<int>(room / group.x), 1, places);
    rows = (places + a_row - 1) / a_row;
  } while (dot > 9 && group.y * real(rows) > 170);
  a_row = (places + rows - 1) / rows;
  std::string description = dividing ? page.words("{0} in all, in groups of {1}", picture.first, size)
                                     : page.words.plural("{0} group of {1}", "{0} groups of {1}", groups, size);
  if (left_over > 0) description = page.words("{0} in all, in groups of {1}, with some left over", picture.first, size);
  const Rect area = take_paper(page, stack, group.x * real(a_row), group.y * real(rows), description);
  for (int i = 0; i < places; ++i) {
    const Rect ring = area.row(i / a_row, rows, 0).column(i % a_row, a_row, 0).inset(3);
    const bool is_loose = i == groups && left_over > 0;
    if (!is_loose) page.paint.frame(ring, page.theme.orange.strong, 12, 2);
    for (int j = 0; j < (i < groups ? size : left_over); ++j) {
      draw_counter(page, ring.inset(6).row(j / across, down, 0).column(j % across, across, 0), is_loose);
    }
  }
}

void draw_area(Page& page, Stack& stack, const Picture& picture, bool dividing) {
  const float width = std::min(stack.width - (2 * margin), 400.0F);
  const Parts sides = fit_parts(page, picture.sides, "", 1000);
  const float side_width = page.typeface.width(sides.labels[0], body_size) + 12;
  const Parts parts = fit_parts(page, picture.jumps, "", width - side_width);
  const auto rows = static_cast<float>(sides.labels.size());
  const float row_height = std::max(30.0F, 70 / rows);
  const Rect area = take_paper(
      page, stack, width, label_height + (row_height * rows),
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

void draw_bar_part(Page& page, const Rect& rect, const std::string& label, const Hue& hue) {
  const Hue& shown = label == "?" ? page.theme.green : hue;
  page.paint.box(rect, label == "?" ? page.theme.card : shown.tint, 6);
  page.paint.frame(rect, shown.strong, 6, 2);
  draw_label(page, rect, label, shown.strong);
}

// The whole above its parts, with a question mark for what the calculation finds.
void draw_part_whole_bar(Page& page, Stack& stack, const Problem& calculation) {
  const bool in_two = calculation.operation == Operation::add || calculation.operation == Operation::subtract;
  const bool finds_whole = is_commutative(calculation.operation);
  const std::string whole = finds_whole ? "?" : std::to_string(calculation.left);
  const std::string part = finds_whole ? std::to_string(calculation.left) : "?";
  const int other = calculation.right;
  const Rect area = take_paper(
      page, stack, std::min(stack.width - (2 * margin), 400.0F), in_two ? 76 : 76 + label_height,
      in_two ? page.words("A bar. The whole is {0}. Its parts are {1} and {2}.", whole, other, part)
             : page.words.plural("A bar. The whole is {1}. It has {0} part of {2}.",
                                 "A bar. The whole is {1}. It has {0} equal parts of {2}.", other, whole, part));
  Stack down = Stack::in(area, 3);
  draw_bar_part(page, down.take(36), whole, page.theme.blue);
  Rect parts = down.take(36);
  if (in_two) {
    const auto total = static_cast<int>(finds_whole ? calculation.result() : calculation.left);
    const float least = std::min(page.typeface.width(std::to_string(total), body_size) + 16, parts.width / 2);
    const float width = std::clamp(parts.width * real(other) / real(std::max(total, 1)), least, parts.width - least);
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

void draw_help_picture(Page& page, Stack& stack, const Problem& problem) {
  if (problem.has_blank()) {
    draw_part_whole_bar(page, stack, problem.calculation());
    return;
  }
  const Picture picture = explain(problem).picture;
  const bool inverse = problem.operation == Operation::subtract || problem.operation == Operation::divide;
  switch (picture.kind) {
    case PictureKind::ten_frames:
      draw_ten_frames(page, stack, picture, inverse);
      break;
    case PictureKind::number_line:
      draw_number_line(page, stack, picture, inverse);
      break;
    case PictureKind::array:
      draw_array(page, stack, picture);
      break;
    case PictureKind::equal_groups:
      draw_equal_groups(page, stack, picture, inverse);
      break;
    case PictureKind::area:
      draw_area(page, stack, picture, inverse);
      break;
  }
}

}  // namespace tallystick
