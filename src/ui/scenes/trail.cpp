#include "ui/scenes/trail.h"

#include <algorithm>

#include "ui/paint/sketch.h"
#include "ui/pictures/game_pictures.h"
#include "ui/scenes/landscape.h"
#include "ui/scenes/plants.h"
#include "ui/widgets/text.h"

namespace tallystick {
namespace {

constexpr Colour night{0x101638};
constexpr Colour white{0xFFFFFF};

bool is_in_space(const Page& page) { return page.world.kind == World::Kind::space; }

void paint_land(Page& page, const Rect& rect, const Visit& visit) {
  const Place& place = *visit.place;
  const float dusk = visit.is_night ? 0.7F : (page.theme.is_dark ? 0.5F : 0);
  const Colour ground = mix(place.ground, night, dusk * 0.6F);
  const float horizon = rect.at(0, 0.64F).y;
  page.paint.box(rect, mix(place.sky, night, dusk), corner::m);
  if (visit.is_night) paint_stars(page.paint, {rect.x, rect.y, rect.width, horizon - rect.y});
  const int hills = std::max(1, static_cast<int>(rect.width / (3 * rect.height)));
  for (int hill = 0; hill < hills; ++hill) {
    const Rect own = rect.column(hill, hills, 0);
    paint_hill(page.paint, own.x, own.right(), horizon + 1, rect.height * (hill % 2 == 0 ? 0.2F : 0.3F),
               mix(ground, mix(place.sky, night, dusk), 0.5F));
  }
  page.paint.box({rect.x, horizon, rect.width, rect.bottom() - horizon}, ground, corner::m);
  page.paint.box({rect.x, horizon, rect.width, (rect.bottom() - horizon) / 2}, ground);
}

void paint_scenery(Page& page, const Rect& rect, const Place& place, int count) {
  for (int i = 0; i < count; ++i) {
    // Sizes and gaps vary, or it would look like wallpaper.
    constexpr std::array sides{0.56F, 0.34F, 0.42F, 0.46F, 0.3F, 0.38F, 0.34F};
    constexpr std::array shifts{0.8F, 0.3F, 0.6F, 0.7F, 0.2F, 0.5F, 0.4F};
    const auto turn = static_cast<std::size_t>(i) % sides.size();
    const float side = rect.height * sides[turn];
    const Point foot = rect.at((as_float(i) + shifts[turn]) / as_float(count), 0.7F);
    page.paint.picture(Rect::around(foot + Point{0, -side / 2}, side, side), place.scenery[i % 3 == 0 ? 0 : 1]);
  }
}

void paint_destination(Page& page, const Rect& rect, const Visit& visit) {
  const float dusk = visit.is_night ? 0.4F : 0;
  const Colour light = mix(visit.place->sky, night, dusk);
  const Colour dark = mix(visit.place->ground, night, dusk);
  if (visit.place->surface == Place::Surface::craters)
    return sketch(page.paint, rect, "o50 50 44 O36 34 11 O68 56 8 O40 70 6 O64 26 4", light, dark);
  paint_planet(page.paint, rect, light, dark, visit.place->surface == Place::Surface::rings);
}

// The week's planet lights it.
void paint_sky(Page& page, const Rect& rect, const Place& place) {
  page.paint.box(rect, mix(place.sky, night, 0.4F), corner::m);
  page.paint.box(rect.inset(space::hair), mix(place.ground, night, 0.74F), corner::m - space::hair);
  paint_stars(page.paint, rect);
}

// Dots ahead of the companion, and a line behind.
void paint_way(Page& page, Point from, float here, float end, Colour colour) {
  page.paint.line(from, {std::max(here, from.x + 1), from.y}, colour, space::xs);
  for (int dot = 0; end - (as_float(dot) * space::xl) > here; ++dot)
    page.paint.disc({end - (as_float(dot) * space::xl), from.y}, space::hair, colour);
}

void paint_stop(Page& page, const Rect& place, const Trail& trail, int leg) {
  const bool is_newest = trail.celebrates && leg == legs_done(trail.progress);
  const float burst = is_newest && trail.has_just_arrived && trail.reaction
                          ? page.motion(trail.reaction->at, answer_motion_milliseconds)
                          : 1;
  // In a strip it would bury its neighbours.
  if (is_newest && place.width > target_size)
    paint_confetti(page, Rect::around(place.centre(), 3 * place.width, 1.2F * place.height), burst);
  page.paint.disc(place.centre(), (place.width / 2) + space::hair, Colour{0xE8A817});
  page.paint.disc(place.centre(), place.width / 2, is_newest ? light_theme().gold.tint : white);
  page.paint.picture(place.inset(place.width * (burst < 0.5F ? 0.3F : 0.13F)), find_of(page.world, trail.travels, leg));
}

// It has nothing to look at but how far the child has come.
Rect paint_calm_trail(Page& page, const Rect& rect, float progress) {
  const Rect line = Rect::around(rect.centre(), rect.width - space::xl - space::xs, 0);
  const Hue& hue = page.theme.blue;
  page.paint.line(line.at(0, 0), line.at(1, 0), page.theme.faint, space::xs);
  page.paint.line(line.at(0, 0), line.at(progress, 0) + Point{1, 0}, hue.strong, space::s);
  for (int leg = 1; leg <= legs_a_journey; ++leg) {
    const Rect stop = Rect::around(line.at(as_float(leg) / legs_a_journey, 0), picture::mark, picture::mark);
    const bool is_done = leg <= legs_done(progress);
    page.paint.box(stop, is_done ? hue.strong : page.theme.outline, stop.width / 2);
    sketch(page.paint, stop.inset(is_done ? space::xs + 1 : space::hair), is_done ? icon::tick : "o50 50 50",
           is_done ? page.theme.on_strong : page.theme.card, {});
  }
  return Rect::around(line.at(progress, 0), 0, 0);
}

}  // namespace

void paint_place(Page& page, const Rect& rect, const Visit& visit) {
  if (is_in_space(page)) {
    paint_sky(page, rect, *visit.place);
    return paint_destination(page, rect.inset(space::s), visit);
  }
  paint_land(page, rect, visit);
  paint_scenery(page, rect, *visit.place, 2);
  for (const int side : {0, 1}) {
    page.paint.picture(Rect::around(rect.at(side == 0 ? 0.16F : 0.84F, 0.7F), rect.height * 0.45F, rect.height),
                       visit.place->finds[static_cast<std::size_t>(side)]);
  }
}

Rect paint_trail(Page& page, const Rect& rect, const Trail& trail) {
  if (page.world.kind == World::Kind::calm) return paint_calm_trail(page, rect, trail.progress);
  const Visit visit = Visit::of(page.world, trail.travels.weeks);
  const bool is_scene = rect.height >= picture::s + space::l;
  const float side = std::min(rect.height * (is_scene ? 0.58F : 0.9F), rect.share(1, 7));
  const float find_side = std::min(rect.height * (is_scene ? 0.48F : 0.72F), rect.share(1, 9));
  Rect way = rect;
  if (is_in_space(page)) {
    paint_sky(page, rect, *visit.place);
    paint_destination(page, way.cut_right(std::min(rect.height, rect.share(1, 5))).inset(space::xs + space::hair),
                      visit);
    // For the flame.
    way.cut_left(side / 2);
  } else {
    paint_land(page, rect, visit);
  }
  way = way.inset((side / 2) + space::xs, 0);
  if (is_scene && !is_in_space(page))
    paint_scenery(page, way, *visit.place, static_cast<int>(way.width / (1.4F * rect.height)));
  const Rect traveller = Rect::around(way.at(trail.progress, is_scene ? 0.7F : 0.5F), side, side);
  const float level = is_in_space(page) ? traveller.centre().y : rect.at(0, 0.84F).y;
  paint_way(page, {way.x, level}, traveller.centre().x, way.right(),
            is_in_space(page) ? Colour{0x7FD8FF} : Colour{0x8A5A36});

  for (int leg = 1; leg <= legs_a_journey; ++leg) {
    const Point spot = way.at(as_float(leg) / legs_a_journey, is_scene ? 0.7F : 0.5F);
    if (leg <= legs_done(trail.progress)) {
      // It rises out of the companion's way, and stays behind them.
      const Point centre = is_scene ? Point{spot.x - (0.8F * side), rect.y + space::xs + (find_side / 2)}
                                    : spot + Point{-0.9F * side, 0};
      paint_stop(page, Rect::around(centre, find_side, find_side), trail, leg);
    } else if (is_in_space(page)) {
      page.paint.disc(spot, find_side * 0.42F, Colour{0x5B3FC4});
      page.paint.text(Rect::around(spot, 0, 0), "?", is_scene ? large_size : body_size, white);
    } else {
      page.paint.picture(Rect::around(spot, 0.85F * find_side, find_side), Art::wrapped_gift);
    }
  }
  // In a strip the flame would hide a find.
  if (is_in_space(page) && (is_scene || legs_done(trail.progress) == 0)) {
    sketch(page.paint, traveller.moved(-0.62F * side, 0).inset(side * 0.12F), "p0 50 90 20 90 80 P40 50 90 34 90 66",
           Colour{0xFF822D}, Colour{0xFCD53F});
  }
  draw_companion(page, traveller, current_companion(page), trail.reaction);

  const std::string name = visit.name(page.words);
  const Rect label{rect.x + space::s, rect.y + space::xs + space::hair, page.typeface.width(name, body_size) + space::l,
                   line_height(body_size) + space::hair};
  // It gives way to the first find.
  if (is_scene &&
      (legs_done(trail.progress) == 0 || label.width + (2 * side) <= rect.share(1, legs_a_journey) + space::xl)) {
    page.paint.box(label, page.theme.card, label.height / 2);
    paint_text(page, label, name, {.align = Align::centre});
  }
  return traveller;
}

}  // namespace tallystick
