#include "ui/render/damage.h"

#include <algorithm>

namespace tallystick {
namespace {

// How far ahead a shape is looked for. Missing it only means drawing more than was needed.
constexpr std::size_t furthest_match = 64;
// Each area is one more pass over the shapes, so near neighbours become one.
constexpr float joining_distance = 16;

}  // namespace

void add_area(std::vector<Rect>& areas, Rect area) {
  for (std::size_t i = 0; i < areas.size();) {
    if (!areas[i].overlaps(area.inset(-joining_distance))) {
      ++i;
      continue;
    }
    area = area.joined(areas[i]);
    areas.erase(areas.begin() + static_cast<std::ptrdiff_t>(i));
    i = 0;
  }
  areas.push_back(area);
}

// Shapes are matched in order, so what is left unmatched covers a change in which is on top, too.
std::vector<Rect> changed_areas(std::span<const Shape> before, std::span<const Shape> after) {
  std::vector<Rect> areas;
  for (const Shape& shape : after) {
    const std::span<const Shape> near = before.first(std::min(before.size(), furthest_match));
    const auto skipped = static_cast<std::size_t>(std::ranges::find(near, shape) - near.begin());
    if (skipped == near.size()) {
      add_area(areas, shape.bounds());
      continue;
    }
    for (const Shape& gone : before.first(skipped)) add_area(areas, gone.bounds());
    before = before.subspan(skipped + 1);
  }
  for (const Shape& gone : before) add_area(areas, gone.bounds());
  return areas;
}

}  // namespace tallystick
