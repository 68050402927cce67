#include "ui/scenes/trees.h"

#include <algorithm>
#include <array>

#include "ui/paint/sketch.h"

namespace tallystick {

void paint_tree(Page& page, const Rect& rect, const SkillStanding& standing) {
  const float whole = std::min(rect.width, rect.height);
  const Rect square = Rect::around(rect.centre(), whole, whole);
  const float share = as_float(standing.passed) / as_float(standing.skill->stages());
  if (page.world.kind == World::Kind::calm) {
    sketch(page.paint, square, "a10 50 50 38 0 180 a10 50 50 38 180 360", page.theme.faint, {});
    return sketch(page.paint, square, "a10 50 50 38 270 " + std::to_string(271 + static_cast<int>(359 * share)),
                  page.theme.blue.strong, {});
  }
  const bool is_space = page.world.kind == World::Kind::space;
  sketch(page.paint, square, "e50 93 34 7", is_space ? Colour{0x7C86C4} : Colour{0x7CB342}, Colour{});
  const float side = whole * (0.4F + (0.55F * share));
  const Rect tree = Rect::around(square.at(0.5F, 0.95F) + Point{0, -side / 2}, side, side);
  page.paint.picture(tree, !is_space && standing.passed == 0 ? Art::seedling : page.world.tree);
  constexpr std::array<Point, most_fruit> places{
      {{0.5F, 0.4F}, {0.29F, 0.48F}, {0.7F, 0.5F}, {0.4F, 0.2F}, {0.64F, 0.26F}}};
  constexpr int skills_apart = 10;
  const Art fruit = standing.skill->place / skills_apart % 2 == 0 ? Art::red_apple : Art::cherries;
  for (const Point place : std::span(places).first(static_cast<std::size_t>(standing.fruit)))
    page.paint.picture(Rect::around(tree.at(place.x, place.y), side / 4.5F, side / 4.5F),
                       is_space ? Art::gem_stone : fruit);
}

}  // namespace tallystick
