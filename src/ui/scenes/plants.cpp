#include "ui/scenes/plants.h"

#include <algorithm>
#include <array>

#include "learning/path/path.h"
#include "ui/paint/sketch.h"

namespace tallystick {
namespace {

constexpr std::array<Animal, path_length> animals{{{Art::snail, translatable("A snail")},
                                                   {Art::honeybee, translatable("A bee")},
                                                   {Art::baby_chick, translatable("A chick")},
                                                   {Art::turtle, translatable("A tortoise")},
                                                   {Art::rabbit, translatable("A rabbit")},
                                                   {Art::duck, translatable("A duck")},
                                                   {Art::hedgehog, translatable("A hedgehog")},
                                                   {Art::chipmunk, translatable("A squirrel")},
                                                   {Art::ewe, translatable("A sheep")},
                                                   {Art::otter, translatable("An otter")},
                                                   {Art::deer, translatable("A deer")},
                                                   {Art::parrot, translatable("A parrot")},
                                                   {Art::flamingo, translatable("A flamingo")},
                                                   {Art::llama, translatable("A llama")},
                                                   {Art::peacock, translatable("A peacock")}}};

}  // namespace

Art flower_of(const Fact& fact) {
  constexpr std::array flowers{Art::tulip, Art::sunflower, Art::rose, Art::blossom, Art::hibiscus};
  return flowers[static_cast<std::size_t>(fact.first + (3 * fact.second)) % flowers.size()];
}

const Animal& animal_of_bed(int step) { return animals[static_cast<std::size_t>(step - 1)]; }

void draw_plant(Page& page, const Rect& rect, const Plant& plant) {
  const float whole = std::min(rect.width, rect.height);
  if (plant.growth == Growth::seed) {
    // On the mound that the set's sprout has.
    sketch(page.paint, rect, "c50 86 24 180 360 E50 58 8 11", Colour{0x6D4534}, Colour{0xFFE9B8});
    return;
  }
  const bool is_flower = plant.growth == Growth::flower;
  const float side = is_flower ? whole : 0.76F * whole;
  page.paint.picture(Rect::around(rect.centre() + Point{0, (whole - side) * 0.4F}, side, side),
                     is_flower ? flower_of(plant.fact) : Art::seedling);
  if (!plant.is_thirsty) return;
  // It is thinking of water. A bare drop would look as if it had had some.
  const Point thought = rect.centre() + (Point{0.36F, 0.12F} * whole);
  page.paint.disc(thought, whole * 0.17F, light_theme().card);
  page.paint.picture(Rect::around(thought, whole * 0.25F, whole), Art::droplet);
}

void paint_soil(Page& page, const Rect& rect) {
  const float radius = std::min(corner::l, rect.height / 2);
  page.paint.box(rect.moved(0, space::xs), mix(page.theme.soil, Colour{}, 0.3F), radius);
  page.paint.box(rect, page.theme.soil, radius);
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

std::string plant_state_text(const Words& words, const Plant& plant) {
  // TRANSLATORS: A plant in the garden.
  constexpr std::array names{translatable("Seed"), translatable("Sprout"), translatable("Flower")};
  const std::string name = words(names[static_cast<std::size_t>(plant.growth)]);
  return plant.is_thirsty ? words("{0}, thirsty", name) : name;
}

std::string growth_text(const Words& words, int flowers, int sprouts) {
  const std::string in_flower = words.plural("{0} flower", "{0} flowers", flowers);
  const std::string sprouting = words.plural("{0} sprout", "{0} sprouts", sprouts);
  if (flowers > 0 && sprouts > 0) return in_flower + ", " + sprouting;
  return sprouts > 0 ? sprouting : in_flower;
}

}  // namespace tallystick
