// Home shows it before the game has been downloaded.

#include "screens/high_total/high_total.h"
#include "ui/pictures/pictures.h"

namespace tallystick {

template <>
void View<HighTotal>::draw_icon(Page& page, const Rect& rect, const Hue& hue) {
  draw_die(page, rect, die_faces, hue);
}

}  // namespace tallystick
