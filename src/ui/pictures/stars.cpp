#include "ui/pictures/stars.h"

#include <algorithm>

#include "ui/paint/sketch.h"
#include "ui/pictures/pictures.h"

namespace tallystick {

void draw_star(Page& page, const Rect& rect, float size) {
  const float side = std::min(rect.width, rect.height) * size;
  const Colour edge = page.theme.gold.strong;
  // Yellow in every theme, with an edge that gives it its contrast.
  sketch(page.paint, Rect::around(rect.centre(), side, side), icon::star, edge, edge);
  sketch(page.paint, Rect::around(rect.centre() + Point{0, side * 0.01F}, side * 0.76F, side * 0.76F), icon::star,
         Colour{0xFFC928}, edge);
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
      draw_star(page, place, 0.94F * (i + 1 == stars ? newest_size : 1));
    }
  }
}

void draw_way_to_star(Page& page, Stack& stack, const Reward& reward) {
  const Rect row = stack.take_middle(questions_a_star * picture::icon, picture::icon);
  describe_picture(page, row,
                   page.words.plural("{0} more question to the next star", "{0} more questions to the next star",
                                     questions_a_star - reward.toward_next));
  for (int step = 0; step + 1 < questions_a_star; ++step) {
    const Point centre = row.column(step, questions_a_star, 0).centre();
    if (step < reward.toward_next) {
      page.paint.disc(centre, 9, page.theme.green.strong);
    } else {
      page.paint.ring(centre, 7, page.theme.outline, 2);
    }
  }
  draw_star(page, row.column(questions_a_star - 1, questions_a_star, 0));
}

}  // namespace tallystick
