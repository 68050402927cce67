#include "ui/pictures/pictures.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace tallystick {
namespace {

constexpr float mark_spacing = 8;
constexpr float gate_width = 46;
// Of a digit, at most.
constexpr float letter_width = 12;

}  // namespace

void describe_picture(Page& page, const Rect& rect, std::string_view description) {
  page.add(Role::picture, description, rect);
}

void paint_backing(Page& page, const Rect& rect) {
  if (page.theme.is_dark) page.paint.disc(rect.centre(), std::min(rect.width, rect.height) * 0.56F, light_theme().page);
}

void paint_arrow(Page& page, const std::vector<Point>& path) {
  const Colour colour = page.theme.orange.strong;
  const Point tip = path.back();
  const Point back = path[path.size() - 2] + (tip * -1);
  const Point shaft = back * (9 / std::sqrt((back.x * back.x) + (back.y * back.y)));
  const Point across{shaft.y * 0.55F, -shaft.x * 0.55F};
  page.paint.path(path, colour, 2.5F);
  page.paint.path({tip + shaft + across, tip, tip + shaft + (across * -1)}, colour, 2.5F);
}

void progress_bar(Page& page, const Rect& rect, std::string_view name, int done, int whole) {
  const float share = std::clamp(static_cast<float>(done) / static_cast<float>(std::max(whole, 1)), 0.0F, 1.0F);
  page.paint.box(rect, page.theme.outline, rect.height / 2);
  page.add(Role::progress, name, rect).value = std::to_string(static_cast<int>(share * 100));
  page.paint.face(Shape::Kind::bar, rect.inset(2), page.theme.card, (rect.height / 2) - 2, share);
}

Tally Tally::of(int count, float room) {
  const auto width_of = [](int marks) {
    const int gates = marks / 5;
    return (gate_width * static_cast<float>(gates)) + (mark_spacing * static_cast<float>(marks % 5));
  };
  const int gates = count / 5;
  const auto letters = static_cast<float>(std::to_string(gates).size() + 1);
  const Tally plain{count, 0, width_of(count)};
  const Tally short_form{count % 5, gates, gate_width + (letters * letter_width) + space::s + width_of(count % 5)};
  return plain.width <= std::max(room, short_form.width) ? plain : short_form;
}

void draw_tally(Page& page, const Rect& rect, int count, Colour colour) {
  const float height = std::min(rect.height, 26.0F);
  const auto paint_marks = [&](Point corner, int marks) {
    for (int mark = 0; mark < marks; ++mark) {
      // No two strokes lean quite alike, as when drawn by hand.
      const float lean = static_cast<float>((mark * 7 % 5) - 2) * 0.4F;
      const float x = 6 + (mark_spacing * static_cast<float>(mark));
      if (mark == 4) {
        page.paint.line(corner + Point{2, height - 6}, corner + Point{x - 4, 6}, colour, 3);
      } else {
        page.paint.line(corner + Point{x + lean, 2}, corner + Point{x - lean, height - 2}, colour, 3);
      }
    }
  };
  const int rows = std::max(1, static_cast<int>((rect.height + 8) / (height + 8)));
  const int gates_a_row = std::max(1, static_cast<int>(rect.width / gate_width));
  const Tally tally = Tally::of(count, rows == 1 ? rect.width : gate_width * static_cast<float>(rows * gates_a_row));
  if (tally.gates > 0) {
    Rect line{rect.x, rect.y, tally.width, height};
    paint_marks(line.cut_left(gate_width).at(0, 0), 5);
    paint_marks(line.cut_right(mark_spacing * static_cast<float>(tally.marks)).at(0, 0), tally.marks);
    page.paint.text(line, "×" + std::to_string(tally.gates), body_size, colour, Align::left);
    return;
  }
  for (int gate = 0; gate * 5 < count; ++gate) {
    const int row = rows == 1 ? 0 : gate / gates_a_row;
    paint_marks({rect.x + (gate_width * static_cast<float>(gate - (row * gates_a_row))),
                 rect.y + ((height + 8) * static_cast<float>(row))},
                std::min(5, count - (gate * 5)));
  }
}

void draw_die(Page& page, const Rect& rect, std::optional<int> number, const Hue& hue, float turn) {
  const float radius = std::min(rect.width, rect.height) / 2;
  const auto corner = [&](std::size_t index, float reach) {
    const float angle = turn + (static_cast<float>(index) * 1.0471976F);
    return rect.centre() + (Point{std::sin(angle), -std::cos(angle)} * (radius * reach));
  };
  // Seen face on, an icosahedron is a hexagon round a triangle. The triangle is drawn big, to hold its number.
  constexpr float inner = 0.8F;
  std::array<Point, 7> outline;
  for (std::size_t i = 0; i < outline.size(); ++i) outline[i] = corner(i, 1);
  page.paint.polygon(std::span(outline).first(6), mix(hue.tint, hue.strong, 0.55F));
  for (std::size_t i = 0; i < 6; i += 2) {
    page.paint.polygon({corner(i, inner), corner(i + 1, 1), corner(i + 2, inner)},
                       mix(hue.tint, hue.strong, 0.16F + (0.05F * static_cast<float>(i))));
  }
  page.paint.polygon({corner(0, inner), corner(2, inner), corner(4, inner)}, page.theme.card);
  const float edge = std::max(1.5F, radius / 30);
  for (std::size_t i = 0; i < 6; i += 2) {
    page.paint.path({corner(i, 1), corner(i, inner), corner(i + 1, 1), corner(i + 2, inner), corner(i, inner)},
                    hue.strong, edge);
  }
  page.paint.path(outline, hue.strong, edge * 1.6F);
  const float size = std::max(body_size, std::floor(radius * 0.54F));
  page.paint.text(rect.moved(0, radius * 0.06F), number ? std::to_string(*number) : "?", size, page.theme.ink);
}

void draw_stick(Page& page, Point top, Point bottom, float thickness, const Hue& hue) {
  page.paint.line(top, bottom, hue.strong, thickness);
  page.paint.line(top, bottom, hue.tint, thickness - 3);
  if (thickness < 10) return;
  // A little grain.
  const auto along = [&](float share, float aside) { return (top * (1 - share)) + (bottom * share) + Point{aside, 0}; };
  page.paint.line(along(0.15F, 1.5F), along(0.4F, 1.5F), mix(hue.tint, hue.strong, 0.35F), 1.5F);
  page.paint.line(along(0.6F, -1.5F), along(0.8F, -1.5F), mix(hue.tint, hue.strong, 0.35F), 1.5F);
}

}  // namespace tallystick
