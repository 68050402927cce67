#include "ui/scenes/plants.h"

#include <algorithm>
#include <array>

#include "ui/paint/sketch.h"

namespace tallystick {
namespace {

void paint_garden_plant(Page& page, const Rect& rect, const Plant& plant) {
  if (plant.growth == Growth::seed) {
    // On the mound that the set's sprout has.
    return sketch(page.paint, rect, "c50 86 24 180 360 E50 58 8 11", Colour{0x6D4534}, Colour{0xFFE9B8});
  }
  const bool is_flower = plant.growth == Growth::flower;
  const float whole = std::min(rect.width, rect.height);
  const float side = is_flower ? whole : 0.76F * whole;
  page.paint.picture(Rect::around(rect.centre() + Point{0, (whole - side) * 0.4F}, side, side),
                     is_flower ? flower_of(plant.fact) : Art::seedling);
}

void paint_space_plant(Page& page, const Rect& rect, const Plant& plant) {
  constexpr std::array colours{Colour{0xFF8A5C}, Colour{0x5CC8FF}, Colour{0xFFD35C}, Colour{0xC58CFF},
                               Colour{0x5CE8A8}, Colour{0xFF7AB8}, Colour{0x7A9CFF}};
  if (plant.growth != Growth::flower) {
    return sketch(page.paint, rect, plant.growth == Growth::seed ? "O50 50 6" : "o50 50 22 O42 44 5 O58 58 6",
                  Colour{0xD0D3E0}, Colour{0x8A90B5});
  }
  const int kind = plant.fact.first + (3 * plant.fact.second);
  const Colour colour = colours[static_cast<std::size_t>(kind) % colours.size()];
  paint_planet(page.paint, rect.inset(space::hair), colour, mix(colour, Colour{0x201050}, 0.35F), kind % 3 == 0);
}

void paint_calm_plant(Page& page, const Rect& rect, const Plant& plant) {
  constexpr std::array drawings{"o50 50 14 O50 50 9", "o50 50 30 O50 50 24 c50 50 28 0 180",
                                "o50 50 34 L8 35 51 46 62 66 39"};
  sketch(page.paint, rect, drawings[static_cast<std::size_t>(plant.growth)],
         plant.growth == Growth::seed ? page.theme.outline : page.theme.blue.strong, page.theme.card);
}

}  // namespace

Art flower_of(const Fact& fact) {
  constexpr std::array flowers{Art::tulip, Art::sunflower, Art::rose, Art::blossom, Art::hibiscus};
  return flowers[static_cast<std::size_t>(fact.first + (3 * fact.second)) % flowers.size()];
}

void paint_planet(Painter& paint, const Rect& rect, Colour light, Colour dark, bool has_rings) {
  sketch(paint, rect,
         has_rings ? "o50 50 33 C50 50 33 20 140 L5 34 34 62 30"
                   : "o50 50 44 C50 50 44 30 150 L8 26 34 56 34 L6 44 52 80 52",
         light, dark);
  if (has_rings) sketch(paint, rect, "l6 4 64 20 64 50 57 80 44 96 34", mix(light, Colour{0xFFFFFF}, 0.6F), {});
}

void draw_plant(Page& page, const Rect& rect, const Plant& plant) {
  const float whole = std::min(rect.width, rect.height);
  const auto world = static_cast<std::size_t>(page.world.kind);
  std::array{paint_garden_plant, paint_space_plant, paint_calm_plant}[world](page, rect, plant);
  if (!plant.is_thirsty) return;
  // It is thinking of water. A bare drop would look as if it had had some.
  const Point thought = rect.centre() + (Point{0.36F, 0.12F} * whole);
  page.paint.disc(thought, whole * 0.17F, light_theme().card);
  const Rect sign = Rect::around(thought, whole * 0.25F, whole * 0.25F);
  if (page.world.kind == World::Kind::calm) return sketch(page.paint, sign, icon::again, light_theme().ink, {});
  page.paint.picture(sign, page.world.water);
}

void paint_soil(Page& page, const Rect& rect) {
  const float radius = std::min(corner::l, rect.height / 2);
  const bool is_earth = page.world.kind == World::Kind::garden;
  // High contrast has only the garden's.
  const Colour soil = is_earth || &page.theme != &contrast_theme() ? page.theme.soil : page.theme.card;
  page.paint.box(is_earth ? rect.moved(0, space::xs) : rect.inset(-1),
                 is_earth ? mix(soil, Colour{}, 0.3F) : page.theme.faint, radius);
  page.paint.box(rect, soil, radius);
}

void draw_border(Page& page, const Rect& rect, std::span<const Plant> plants, float side) {
  paint_soil(page, rect);
  const Rect area = rect.inset(space::s, space::xs);
  const int columns = std::max(1, static_cast<int>(area.width / side));
  const int rows = std::max(1, static_cast<int>(area.height / side));
  for (int i = 0; i < std::min(columns * rows, static_cast<int>(plants.size())); ++i) {
    const Point centre = area.row(i / columns, rows, 0).column(i % columns, columns, 0).centre();
    draw_plant(page, Rect::around(centre, side, side), plants[static_cast<std::size_t>(i)]);
  }
}

}  // namespace tallystick
