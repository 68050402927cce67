#include "ui/scenes/landscape.h"
#include "core/random.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace tallystick {
namespace {

struct Scenery {
  Art art;
  // From the window's left edge, or if negative from its right.
  float across;
  // Of its foot, from the horizon.
  float down;
  float side;
};

constexpr std::array<Scenery, 14> scenery{{{Art::cloud, 150, -170, 110},
                                           {Art::cloud, -110, -120, 84},
                                           {Art::sun_with_face, -230, -190, 96},
                                           {Art::cloud, 40, -110, 56},
                                           {Art::deciduous_tree, 110, 30, 150},
                                           {Art::deciduous_tree, 230, 10, 96},
                                           {Art::deciduous_tree, -190, 36, 130},
                                           {Art::deciduous_tree, -40, 6, 68},
                                           {Art::tulip, 40, 130, 44},
                                           {Art::herb, 200, 160, 44},
                                           {Art::blossom, 290, 110, 44},
                                           {Art::herb, -40, 150, 44},
                                           {Art::sunflower, -120, 170, 52},
                                           {Art::tulip, -280, 130, 44}}};
constexpr std::array<Scenery, 8> space_scenery{{{Art::ringed_planet, -200, -150, 120},
                                                {Art::globe_showing_americas, 170, -170, 84},
                                                {Art::comet, -42, -200, 52},
                                                {Art::satellite, 42, -110, 52},
                                                {Art::satellite_antenna, 150, 40, 110},
                                                {Art::rock, 40, 130, 44},
                                                {Art::rock, -180, 90, 60},
                                                {Art::gem_stone, -40, 150, 36}}};

}  // namespace

void paint_hill(Painter& paint, float left, float right, float foot, float height, Colour colour) {
  constexpr int steps = 24;
  std::vector<Point> points;
  for (int step = 0; step <= steps; ++step) {
    const float along = static_cast<float>(step) / steps;
    points.push_back({left + ((right - left) * along), foot - (4 * height * along * (1 - along))});
  }
  paint.polygon(points, colour);
}

void paint_stars(Painter& paint, const Rect& sky) {
  Random random(1);
  const Rect area = sky.inset(space::s);
  for (int star = 0; star < static_cast<int>(area.width / space::xl); ++star) {
    const float across = as_float(random.between(0, 1000)) / 1000;
    // Dim, so that none beside a number is taken for a decimal point.
    paint.disc(area.at(across, as_float(random.between(0, 1000)) / 1000), star % 4 == 0 ? 1.6F : 1, Colour{0x7C86C4});
  }
}

void paint_landscape(Page& page, float page_height) {
  if (page.world.kind == World::Kind::calm) return;
  const bool is_space = page.world.kind == World::Kind::space;
  const float width = page.viewport.width;
  const float horizon = std::round(page.horizon.value_or(page.viewport.share(3, 5)));
  const float rise = std::clamp(width / 16, 24.0F, 70.0F);
  Painter behind(page.typeface, page.shared.illustrations);
  if (is_space) paint_stars(behind, {0, 0, width, horizon});
  paint_hill(behind, -0.2F * width, 0.5F * width, horizon + 2, rise, page.theme.hills);
  paint_hill(behind, 0.35F * width, 1.3F * width, horizon + 2, 1.2F * rise, page.theme.hills);
  paint_hill(behind, -0.4F * width, 0.8F * width, horizon + 2, 0.4F * rise, page.theme.meadow);
  paint_hill(behind, 0.5F * width, 1.5F * width, horizon + 2, 0.3F * rise, page.theme.meadow);
  behind.box({0, horizon, width + 1, page_height + 1 - horizon}, page.theme.meadow);

  std::vector<Shape>& shapes = page.paint.shapes();
  for (const Scenery& thing : is_space ? std::span<const Scenery>(space_scenery) : scenery) {
    const float x = thing.across < 0 ? width + thing.across : thing.across;
    const Rect place = Rect::around({x, horizon + thing.down - (thing.side / 2)}, thing.side, thing.side);
    const auto is_in_the_way = [&](const Shape& shape) { return shape.bounds().overlaps(place); };
    if (page.viewport.across() == Width::laptop && place.y > 0 && std::ranges::none_of(shapes, is_in_the_way))
      behind.picture(place, thing.art);
  }
  shapes.insert(shapes.begin(), behind.shapes().begin(), behind.shapes().end());
}

}  // namespace tallystick
