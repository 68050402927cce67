// Home shows it before the game has been downloaded.

#include "screens/race/fact_race.h"
#include "ui/page.h"

namespace tallystick {

template <>
void View<FactRace>::draw_icon(Page& page, const Rect& rect, const Hue& /*hue*/) {
  page.paint.picture(rect, Art::chequered_flag);
}

}  // namespace tallystick
