// Home shows it before the game has been downloaded.

#include "screens/target/make_the_target.h"
#include "ui/page.h"

namespace tallystick {

template <>
void View<MakeTheTarget>::draw_icon(Page& page, const Rect& rect, const Hue& /*hue*/) {
  page.paint.picture(rect, Art::bullseye);
}

}  // namespace tallystick
