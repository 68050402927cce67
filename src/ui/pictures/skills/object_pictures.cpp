// Things to count, and a pie to share.
#include <algorithm>
#include <cmath>
#include <numbers>
#include <string>
#include <vector>

#include "ui/pictures/skills/skill_pictures.h"

namespace tallystick {

void draw(const Paper& paper, const Blocks& blocks) {
  Page& page = paper.page;
  const Theme& theme = page.theme;
  const auto tens = static_cast<int>(blocks.tens);
  const auto ones = static_cast<int>(blocks.ones);
  // Alone, the ones are large counters in ten frames. Beside rods they are cubes of the rods' size, in columns.
  const bool are_counters = tens == 0;
  const float unit = are_counters ? std::min(32.0F, (paper.width() - space::m) / 10) : 11;
  const int columns = (ones + 4) / 5;
  const float ones_width =
      are_counters ? (ones > 10 ? (10 * unit) + space::m : 5 * unit) : as_float(columns) * (unit + 5);
  const float pitch = std::min(blocks.is_counted ? 32.0F : 22.0F,
                               (paper.width() - ones_width - space::l) / as_float(std::max(tens, 1)));
  const float rods_width = are_counters ? 0 : (as_float(tens) * pitch) + (ones > 0 ? space::l : 0);
  const float height = unit * (are_counters ? 2 : 10);
  const Rect area =
      paper.take(rods_width + ones_width, height + (blocks.is_counted && !are_counters ? label_height : 0),
                 are_counters ? page.words.plural("{0} counter", "{0} counters", ones)
                              : page.words("Rods of ten: {0}. Single cubes: {1}.", tens, ones));
  const auto paint_cube = [&](float x, float y, const Hue& hue) {
    page.paint.box({x, y, unit, unit}, shade_of(hue));
    page.paint.frame({x, y, unit + 1, unit + 1}, hue.strong, 0, 1);
  };
  for (int rod = 0; rod < tens; ++rod) {
    const float middle = area.x + (pitch * (as_float(rod) + 0.5F));
    for (int cube = 0; cube < 10; ++cube)
      paint_cube(std::round(middle - (unit / 2)), area.y + (unit * as_float(cube)), theme.blue);
    // Where they are close, every other one has its count.
    if (blocks.is_counted && (pitch >= 26 || (tens - rod) % 2 == 1))
      page.paint.text(Rect::around({middle, area.bottom() - 11}, 0, label_height), std::to_string(10 * (rod + 1)),
                      body_size, theme.blue.strong);
  }
  for (int one = 0; one < (are_counters ? (ones + 9) / 10 * 10 : ones); ++one) {
    const int five = one / 5;
    if (!are_counters) {
      paint_cube(area.x + rods_width + (as_float(five) * (unit + 5)),
                 area.y + height - unit - (as_float(one % 5) * (unit + 5)), theme.orange);
      continue;
    }
    const int frame = one / 10;
    const Rect cell{area.x + (as_float(frame) * ((5 * unit) + space::m)) + (as_float(one % 5) * unit),
                    area.y + (as_float(five % 2) * unit), unit, unit};
    page.paint.frame(cell.inset(-0.5F), theme.outline, 0, 1);
    if (one >= ones) continue;
    page.paint.disc(cell.centre(), (unit / 2) - 2, theme.blue.strong);
    if (blocks.is_counted) page.paint.text(cell, std::to_string(one + 1), body_size, theme.on_strong);
  }
}

void draw(const Paper& paper, const Pie& pie) {
  Page& page = paper.page;
  const float side = std::clamp(paper.style.most_height.value_or(picture::l), picture::m, picture::l);
  const Point centre =
      paper.take(side, side, page.words("A circle: {0}", page.words("{0} shaded out of {1}", pie.shaded, pie.parts)))
          .centre();
  const auto edge = [&](float parts) {
    const float angle = 2 * std::numbers::pi_v<float> * parts / as_float(pie.parts);
    return centre + (Point{std::sin(angle), -std::cos(angle)} * ((side / 2) - 1));
  };
  constexpr int corners = 16;
  for (std::int64_t part = 0; part < pie.shaded; ++part) {
    std::vector<Point> slice{centre};
    for (int i = 0; i <= corners; ++i) slice.push_back(edge(as_float(part) + (as_float(i) / corners)));
    page.paint.polygon(slice, shade_of(page.theme.blue));
  }
  for (std::int64_t part = 0; part < pie.parts; ++part)
    page.paint.line(centre, edge(as_float(part)), page.theme.ink, 2);
  page.paint.ring(centre, side / 2, page.theme.ink, 2);
}

}  // namespace tallystick
