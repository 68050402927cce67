// Home shows it before the game has been downloaded.

#include "screens/sticks/sticks.h"
#include "ui/pictures/pictures.h"

namespace tallystick {

template <>
void View<Sticks>::draw_icon(Page& page, const Rect& rect, const Hue& hue) {
  const float thickness = rect.width * 0.12F;
  for (const float place : {-1.5F, -0.5F, 0.5F, 1.5F}) {
    draw_stick(page, rect.at(0.5F + (place * 0.22F), 0.1F), rect.at(0.5F + (place * 0.17F), 0.9F), thickness,
               page.theme.wood);
  }
  draw_stick(page, rect.at(0.05F, 0.68F), rect.at(0.95F, 0.34F), thickness,
             {hue.strong, mix(hue.tint, hue.strong, 0.45F)});
}

}  // namespace tallystick
