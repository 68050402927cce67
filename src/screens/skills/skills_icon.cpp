// Home shows it before the skills have been downloaded.

#include "screens/skills/skills.h"
#include "ui/page.h"

namespace tallystick {

template <>
void View<Skills>::draw_icon(Page& page, const Rect& rect, const Hue& /*hue*/) {
  page.paint.picture(rect, Art::pizza);
}

}  // namespace tallystick
