#include "ui/pictures/stars.h"

#include <algorithm>
#include <cmath>

#include "ui/pictures/pictures.h"

namespace tallystick {

void draw_star(Page& page, const Rect& rect, float size) {
  // A picture is made anew for each size, so it grows in a few steps.
  const float side = std::min(rect.width, rect.height) * std::round(size * 4) / 4;
  page.paint.picture(Rect::around(rect.centre(), side, side), Art::star);
}

void draw_stars(Page& page, const Rect& rect, int stars, float newest_size) {
  constexpr float smallest = 20;
  float side = std::min(rect.height, picture::s);
  const auto across = [&] { return std::max(static_cast<int>(rect.width / side), 1); };
  const auto room = [&] { return across() * static_cast<int>(rect.height / side); };
  while (side > smallest && room() < stars) side -= 1;
  const int places = std::min(stars, room());
  const int columns = std::min(across(), places);
  for (int i = 0; i < places; ++i) {
    const int rows = (places + columns - 1) / columns;
    const Rect sky = Rect::around(rect.centre(), side * static_cast<float>(columns), side * static_cast<float>(rows));
    const Rect place = sky.row(i / columns, rows, 0).column(i % columns, columns, 0);
    if (i + 1 == places && places < stars) {
      page.paint.text(place, "+", large_size, page.theme.gold.strong);
    } else {
      draw_star(page, place, i + 1 == stars ? newest_size : 1);
    }
  }
}

void draw_way_to_star(Page& page, Stack& stack, const Reward& reward) {
  const Rect row = stack.take_middle(steps_to_a_star * picture::icon, picture::icon);
  describe_picture(page, row,
                   page.words("On the way to the next star: {0} of {1}", reward.toward_next, steps_to_a_star));
  for (int step = 0; step + 1 < steps_to_a_star; ++step) {
    const Point centre = row.column(step, steps_to_a_star, 0).centre();
    if (step < reward.toward_next) {
      page.paint.disc(centre, 9, page.theme.green.strong);
    } else {
      page.paint.ring(centre, 7, page.theme.outline, 2);
    }
  }
  draw_star(page, row.column(steps_to_a_star - 1, steps_to_a_star, 0));
}

}  // namespace tallystick
