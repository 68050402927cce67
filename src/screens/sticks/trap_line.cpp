#include "screens/sticks/trap_line.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "ui/paint/sketch.h"
#include "ui/pictures/game_pictures.h"
#include "ui/pictures/pictures.h"

namespace tallystick {
namespace {

// A line this long has room for each number. A bigger game's line shrinks with the pile until it gets there.
constexpr int longest_whole_line = 40;

// From 0 to `last`.
struct TrapLine {
  Rect rect;
  int last = 1;

  [[nodiscard]] float step() const { return rect.width / static_cast<float>(last); }
  [[nodiscard]] Point at(int number) const { return {rect.x + (step() * static_cast<float>(number)), rect.y + 46}; }
};

// Gives its width.
float label(Page& page, Point centre, int number, Colour colour) {
  const std::string digits = std::to_string(number);
  const float width = page.typeface.width(digits, body_size);
  page.paint.text(Rect::around(centre, width, 24), digits, body_size, colour);
  return width;
}

void draw_hop(Page& page, const TrapLine& line, const SticksMove& move) {
  constexpr float thickness = 4;
  const Colour colour = player_hue(page, static_cast<std::size_t>(move.before.to_move)).strong;
  const Point from = line.at(move.before.left);
  const Point to = line.at(move.left());
  std::array<Point, 13> arc;
  for (std::size_t i = 0; i < arc.size(); ++i) {
    const float along = static_cast<float>(i) / (arc.size() - 1);
    arc[i] =
        (from * (1 - along)) + (to * along) + Point{0, -std::min(from.x - to.x + 30, 120.0F) * along * (1 - along)};
  }
  page.paint.path(arc, colour, thickness);
  page.paint.disc(to, thickness + 1, colour);
}

void draw_traps(Page& page, const TrapLine& line, const SticksCoach& coach) {
  const Theme& theme = page.theme;
  // Every number, or every fifth or tenth, but none where it would touch a trap's.
  const int spacing = line.step() >= 28 ? 1 : (line.step() >= 8 ? 5 : 10);
  const int ticks = line.step() >= 4 ? line.last : 0;
  for (int number = 0; number <= ticks; ++number) {
    page.paint.line(line.at(number) + Point{0, -5}, line.at(number) + Point{0, 5}, theme.outline, 2);
    bool crowded = false;
    for (int trap = 1; trap <= line.last; trap = (2 * trap) + 1)
      crowded |= coach.has_found(trap) && std::abs(line.at(trap).x - line.at(number).x) < 28;
    if (number % spacing == 0 && !crowded) label(page, line.at(number) + Point{0, 26}, number, theme.soft_ink);
  }
  // From the right, because the small traps crowd together, and those with no room are left to the words.
  float free_to = line.rect.right() + 100;
  for (int trap = (1 << 20) - 1; trap > 0; trap /= 2) {
    const Point place = line.at(trap);
    if (trap > line.last || !coach.has_found(trap) || place.x > free_to) continue;
    const float side = std::clamp(line.step() * 2, 16.0F, 30.0F);
    sketch(page.paint, Rect::around(place, side, side), icon::star, theme.red.strong, theme.card);
    free_to = place.x - 2 - label(page, place + Point{0, 26}, trap, theme.red.strong);
  }
}

TrapLine draw_number_line(Page& page, Stack& stack, const Sticks& game, int left) {
  const Theme& theme = page.theme;
  const Rect area = stack.take(84);
  const int last = std::max({left, std::min(game.starting_sticks, longest_whole_line), 8});
  const TrapLine line{area.inset(last > 999 ? 48 : 22, 0), last};
  const int fewest = left - most_to_take(left);
  if (left > 0) {
    page.paint.line(line.at(fewest), line.at(left - 1), mix(theme.green.tint, theme.green.strong, 0.3F), 20);
    const Rect head = Rect::around(line.at(left) + Point{0, -32}, 20 + (12 * std::to_string(left).size()), 28);
    page.paint.line(head.centre(), line.at(left), theme.ink, 3);
    page.paint.box(head, theme.ink, 14);
    label(page, head.centre(), left, theme.card);
  }
  page.paint.line(line.at(0), line.at(last), theme.outline, 3);
  describe_picture(page, area,
                   left > 0
                       ? page.words("A number line. From {0}, a move can leave {1} to {2}.", left, fewest, left - 1)
                       : page.words("A number line, with a star at each trap found."));
  return line;
}

}  // namespace

void draw_trap_line(Page& page, Stack& stack, const Sticks& game, int left, const SticksMove* move) {
  const TrapLine line = draw_number_line(page, stack, game, left);
  if (move != nullptr) draw_hop(page, line, *move);
  draw_traps(page, line, game.coach);
}

}  // namespace tallystick
