// Home shows it before the check has been downloaded.

#include "screens/check/tables_check.h"
#include "ui/page.h"

namespace tallystick {

template <>
void View<TablesCheck>::draw_icon(Page& page, const Rect& rect, const Hue& /*hue*/) {
  page.paint.picture(rect, Art::stopwatch);
}

}  // namespace tallystick
