#include "ui/pictures/emblem.h"

#include <array>

#include "ui/paint/sketch.h"

namespace tallystick {
namespace {

struct Drawing {
  const char* name;
  Art art;
};

// Records hold a drawing's position here, so the order is fixed.
constexpr std::array<Drawing, emblem_drawings> drawings{{
    {translatable("Star"), Art::star},
    {translatable("Cat"), Art::cat_face},
    {translatable("Fish"), Art::fish},
    {translatable("Rocket"), Art::rocket},
    {translatable("Heart"), Art::heart_suit},
    {translatable("Flower"), Art::cherry_blossom},
    {translatable("Rabbit"), Art::rabbit_face},
    {translatable("Sun"), Art::sun},
    {translatable("Boat"), Art::sailboat},
    {translatable("Apple"), Art::red_apple},
    {translatable("Owl"), Art::owl},
    {translatable("Tree"), Art::deciduous_tree},
    {translatable("Moon"), Art::crescent_moon},
    {translatable("Car"), Art::automobile},
    {translatable("Bear"), Art::bear},
    {translatable("Butterfly"), Art::butterfly},
    {translatable("House"), Art::house},
    {translatable("Frog"), Art::frog},
    {translatable("Balloon"), Art::balloon},
    {translatable("Crown"), Art::crown},
    {translatable("Ladybird"), Art::lady_beetle},
    {translatable("Umbrella"), Art::umbrella},
    {translatable("Cherries"), Art::cherries},
    {translatable("Mushroom"), Art::mushroom},
}};

constexpr std::string_view guest_strokes = "o50 30 20 c50 92 36 180 360";

}  // namespace

Art emblem_art(int emblem) { return drawings[static_cast<std::size_t>(emblem % emblem_drawings)].art; }

void draw_emblem(Page& page, const Rect& rect, int emblem) {
  const float side = std::min(rect.width, rect.height);
  const Rect inside = Rect::around(rect.centre(), side * 0.64F, side * 0.64F);
  if (emblem < 0) {
    page.paint.disc(rect.centre(), side / 2, page.theme.soft_ink);
    sketch(page.paint, inside, guest_strokes, page.theme.on_strong, page.theme.soft_ink);
    return;
  }
  const Hue& hue = page.theme.hue(static_cast<std::size_t>(emblem / emblem_drawings));
  page.paint.disc(rect.centre(), side / 2, hue.strong);
  page.paint.disc(rect.centre(), side * 0.41F, hue.tint);
  page.paint.picture(inside, emblem_art(emblem));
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

std::string emblem_name(const Words& words, int emblem) {
  return emblem < 0 ? "" : emblem_drawing_name(words, emblem) + ", " + emblem_colour_name(words, emblem);
}

}  // namespace tallystick
