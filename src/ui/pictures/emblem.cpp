#include "ui/pictures/emblem.h"

#include <array>

#include "ui/paint/sketch.h"

namespace tallystick {
namespace {

struct Drawing {
  const char* name;
  std::string_view strokes;
};

// Records hold a drawing's position here, so the order is fixed.
constexpr std::array<Drawing, emblem_drawings> drawings{{
    {translatable("Star"), icon::star},
    {translatable("Cat"), "e50 58 40 33 p13 48 16 8 46 30 p54 30 84 8 87 48 O35 54 6 O65 54 6 P43 66 57 66 50 75"},
    {translatable("Fish"), "e42 50 36 25 p66 50 97 26 97 74 p34 30 56 14 58 32 O26 45 5 A4 26 50 20 325 395"},
    {translatable("Rocket"), "e50 44 19 42 p34 52 40 76 14 88 p66 52 86 88 60 76 O50 36 9 l8 50 88 50 96"},
    {translatable("Heart"), "o30 36 23 o70 36 23 p50 32 87 52 50 90 13 52"},
    {translatable("Flower"), "o50 22 19 o77 42 19 o67 74 19 o33 74 19 o23 42 19 O50 51 17 o50 51 11"},
    {translatable("Rabbit"), "e35 26 10 25 e65 26 10 25 e50 68 32 28 O38 63 5 O62 63 5 P44 74 56 74 50 82"},
    {translatable("Sun"), "l8 50 5 50 95 l8 5 50 95 50 l8 18 18 82 82 l8 82 18 18 82 O50 50 32 o50 50 25"},
    {translatable("Boat"), "p4 66 96 66 78 90 22 90 p54 6 88 58 54 58 p46 20 46 58 16 58"},
    {translatable("Apple"), "e37 60 26 32 e63 60 26 32 l6 50 32 46 12 e66 15 14 7 A5 42 58 20 160 220"},
    {translatable("Owl"),
     "e50 56 36 40 p16 44 14 8 44 22 p56 22 86 8 84 44 O35 44 13 O65 44 13 o37 44 6 o63 44 6 P43 60 57 60 50 73"},
    {translatable("Tree"), "p50 2 76 40 24 40 p50 22 88 76 12 76 b42 72 16 24 2"},
    {translatable("Moon"), "o50 50 42 O66 40 31"},
    {translatable("Car"),
     "b4 44 92 30 10 p32 20 66 20 82 48 18 48 P36 28 47 28 47 44 28 44 P53 28 62 28 71 44 53 44 O28 74 15 O72 74 15 "
     "o28 74 11 o72 74 11"},
    {translatable("Bear"), "o22 24 15 o78 24 15 e50 56 39 36 O36 47 5 O64 47 5 E50 70 16 13 e50 66 7 5"},
    {translatable("Butterfly"),
     "o26 36 22 o74 36 22 o30 72 16 o70 72 16 L14 50 22 50 86 l7 50 28 50 82 l4 40 8 50 26 60 8 O24 36 7 O76 36 7"},
    {translatable("House"), icon::home},
    {translatable("Frog"), "o29 30 16 o71 30 16 e50 60 45 29 O29 29 9 O71 29 9 o29 30 4 o71 30 4 A5 50 38 36 45 135"},
    {translatable("Balloon"), "e50 36 29 34 p50 64 58 77 42 77 l4 50 76 44 86 52 97 A5 50 36 18 190 250"},
    {translatable("Crown"),
     "p6 26 50 72 16 72 p50 16 74 72 26 72 p94 26 84 72 50 72 b16 66 68 18 3 o7 25 6 o50 16 7 o93 25 6 O50 66 6"},
    {translatable("Ladybird"), "o50 22 16 O50 58 39 o50 58 36 L4 50 22 50 94 O33 48 7 O67 48 7 O34 72 6 O66 72 6"},
    {translatable("Umbrella"), "c50 52 44 180 360 l7 50 5 50 82 a7 39 82 11 0 180"},
    {translatable("Cherries"), "o27 72 20 o73 74 20 l5 28 56 40 28 58 8 68 30 73 58 e74 12 15 7 O21 66 4 O67 68 4"},
    {translatable("Mushroom"), "c50 56 45 180 360 b36 60 28 34 10 O30 40 7 O54 27 8 O72 44 6"},
}};

constexpr std::string_view guest_strokes = "o50 30 20 c50 92 36 180 360";

}  // namespace

void draw_emblem(Page& page, const Rect& rect, int emblem) {
  const bool guest = emblem < 0;
  const Colour colour =
      guest ? page.theme.soft_ink : page.theme.hue(static_cast<std::size_t>(emblem / emblem_drawings)).strong;
  const float side = std::min(rect.width, rect.height);
  page.paint.disc(rect.centre(), side / 2, colour);
  sketch(page.paint, Rect::around(rect.centre(), side * 0.68F, side * 0.68F),
         guest ? guest_strokes : drawings[static_cast<std::size_t>(emblem % emblem_drawings)].strokes,
         page.theme.on_strong, colour);
}

int emblem_of(const Shared& shared, std::string_view pupil) {
  const auto found = find_pupil(shared.roster, pupil);
  return found ? found->emblem : guest_emblem;
}

std::string emblem_drawing_name(const Words& words, int emblem) {
  return words(drawings[static_cast<std::size_t>(emblem % emblem_drawings)].name);
}

std::string emblem_colour_name(const Words& words, int emblem) {
  // In the order of Theme::hue().
  constexpr std::array<const char*, emblem_colours> names{translatable("Orange"), translatable("Blue"),
                                                          translatable("Green"),  translatable("Purple"),
                                                          translatable("Red"),    translatable("Gold")};
  return words(names[static_cast<std::size_t>(emblem / emblem_drawings % emblem_colours)]);
}

}  // namespace tallystick
