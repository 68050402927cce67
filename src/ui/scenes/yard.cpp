#include "ui/scenes/yard.h"

#include <algorithm>
#include <cmath>
#include <vector>

#include "ui/paint/sketch.h"
#include "ui/scenes/plants.h"

namespace tallystick {
namespace {

// As a share of its row's height, so that a bee is not as big as a bicycle.
float scale_of(Art art) {
  using enum Art;
  for (const Art small : {snail, honeybee, baby_chick, turtle, lady_beetle, mushroom, butterfly, hedgehog, chipmunk}) {
    if (art == small) return 0.66F;
  }
  for (const Art middling : {tent, playground_slide, fountain, carousel_horse, kite, rabbit, duck, parrot}) {
    if (art == middling) return 0.8F;
  }
  return 1;
}

// Spread along the strip, every other one further back. A crowd shrinks to fit.
void paint_row(Page& page, const Rect& strip, const std::vector<Art>& things, float stagger) {
  float needed = 0;
  for (const Art thing : things) needed += scale_of(thing);
  const float unit = std::min(strip.height, strip.width / std::max(needed, 1.0F));
  const float gap = (strip.width - (needed * unit)) / static_cast<float>(things.size() + 1);
  for (const std::size_t depth : {1U, 0U}) {
    float x = strip.x + gap;
    for (std::size_t i = 0; i < things.size(); ++i) {
      const float side = unit * scale_of(things[i]);
      const float foot = strip.bottom() - (static_cast<float>(depth) * stagger * strip.height);
      const Rect place{x, foot - side, side, side};
      // It is as green as the grass, so it has a patch of earth.
      if (i % 2 == depth && things[i] == Art::turtle) sketch(page.paint, place, "e50 60 62 38", Colour{0x8A5A36}, {});
      if (i % 2 == depth) page.paint.picture(place, things[i]);
      x += side + gap;
    }
  }
}

// The set has only half of one, so this is drawn in its colours.
void paint_rainbow(Page& page, Point centre, float radius) {
  for (const unsigned colour : {0xF8312FU, 0xFF822DU, 0xFCD53FU, 0x86D72FU, 0x26C9FCU, 0x8D65C5U}) {
    sketch(page.paint, Rect::around(centre, 2 * radius, 2 * radius), "a4 50 50 48 180 360", Colour{colour}, {});
    radius *= 0.93F;
  }
}

// What was bought stands among what is there already.
std::vector<Art> things_in(Slot slot, std::span<const Item* const> items, std::vector<Art> things) {
  const std::size_t own = things.size();
  for (const Item* item : items) {
    if (item->slot != slot || item->art == Art::rainbow) continue;
    const std::size_t place = std::min(things.size(), (2 * (things.size() - own)) + 1);
    things.insert(things.begin() + static_cast<std::ptrdiff_t>(place), item->art);
  }
  return things;
}

}  // namespace

void draw_yard(Page& page, const Rect& rect, const Garden& garden, std::span<const Item* const> items) {
  const auto strip = [&](float top, float foot) {
    return Rect{rect.x, rect.at(0, top).y, rect.width, rect.height * (foot - top)};
  };
  const World& world = page.world;
  page.horizon = rect.at(0, 0.68F).y;
  if (std::ranges::find(items, Art::rainbow, &Item::art) != items.end())
    paint_rainbow(page, rect.at(0.36F, 0.66F), std::min(rect.height * 0.44F, rect.share(1, 3)));
  Rect sky = strip(0.02F, 0.26F);
  sky.cut_left(rect.share(1, 12));
  paint_row(page, sky, things_in(Slot::sky, items, {world.sky.begin(), world.sky.end()}), 0.08F);

  // The trees make way, where there is much else.
  std::vector<Art> hill = things_in(Slot::hill, items, {world.hill.begin(), world.hill.end()});
  const Rect hillside = strip(0.36F, 0.76F);
  const float needed = static_cast<float>(hill.size()) * hillside.height;
  if (needed > rect.width) std::erase(hill, Art::deciduous_tree);
  paint_row(page, hillside, hill, 0.08F);

  std::vector<Art> animals;
  for (const Bed& bed : garden.beds) {
    if (bed.is_finished) animals.push_back(world.keeper_of(bed.step).art);
  }
  paint_row(page, strip(0.76F, 1.02F), things_in(Slot::lawn, items, std::move(animals)), 0.12F);
}

std::string yard_text(const Page& page, const Garden& garden, std::span<const Item* const> items) {
  const Words& words = page.words;
  std::string text = page.world.growth_text(words, garden.count(Growth::flower), garden.count(Growth::sprout));
  for (const Bed& bed : garden.beds) {
    if (bed.is_finished) text += ". " + words(page.world.keeper_of(bed.step).name);
  }
  for (const Item* item : items) {
    if (item->is_for_garden()) text += ". " + words(item->name);
  }
  return words("{0}: {1}", words(page.world.home), text);
}

}  // namespace tallystick
