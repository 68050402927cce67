#include "ui/scenes/yard.h"

#include <algorithm>
#include <cmath>
#include <vector>

#include "ui/scenes/plants.h"

namespace tallystick {
namespace {

// Spread along the strip, every other one a little higher. A crowd overlaps, and only then shrinks.
void paint_row(Page& page, const Rect& strip, const std::vector<Art>& things, float stagger) {
  const auto count = static_cast<int>(things.size());
  const float side = std::floor(std::min(strip.height, 1.5F * strip.width / static_cast<float>(count + 1)));
  const Rect span = strip.inset(std::max(0.0F, (side - (strip.width / static_cast<float>(count + 1))) / 2), 0);
  for (const int parity : {1, 0}) {
    for (int i = parity; i < count; i += 2) {
      const float rise = static_cast<float>(parity) * stagger * strip.height;
      const Point centre{span.column(i, count, 0).centre().x, strip.bottom() - (side / 2) - rise};
      page.paint.picture(Rect::around(centre, side, side), things[static_cast<std::size_t>(i)]);
    }
  }
}

// What was bought stands among what every garden has.
std::vector<Art> things_in(Slot slot, std::span<const Item* const> items, std::vector<Art> things) {
  const std::size_t own = things.size();
  for (const Item* item : items) {
    if (item->slot != slot) continue;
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
  page.horizon = rect.at(0, 0.68F).y;
  // Shifted, so that nothing hangs right over a roof.
  Rect sky = strip(0.04F, 0.32F);
  sky.cut_left(rect.share(1, 12));
  paint_row(page, sky, things_in(Slot::sky, items, {Art::cloud, Art::sun_with_face}), 0.2F);
  paint_row(page, strip(0.32F, 0.76F),
            things_in(Slot::hill, items, {Art::deciduous_tree, Art::house, Art::deciduous_tree}), 0.1F);
  std::vector<Art> animals;
  for (const Bed& bed : garden.beds) {
    if (bed.is_finished) animals.push_back(animal_of_bed(bed.step).art);
  }
  paint_row(page, strip(0.72F, 1), things_in(Slot::lawn, items, std::move(animals)), 0.15F);
}

std::string yard_text(const Words& words, const Garden& garden, std::span<const Item* const> items) {
  std::string text = growth_text(words, garden.count(Growth::flower), garden.count(Growth::sprout));
  for (const Bed& bed : garden.beds) {
    if (bed.is_finished) text += ". " + words(animal_of_bed(bed.step).name);
  }
  for (const Item* item : items) {
    if (item->is_for_garden()) text += ". " + words(item->name);
  }
  return text;
}

}  // namespace tallystick
