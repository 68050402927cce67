#include "screens/parts/session/week_view.h"

#include <algorithm>

#include "ui/paint/sketch.h"
#include "ui/widgets/text.h"

namespace tallystick {

namespace {

void paint_day(Page& page, const Rect& place) {
  if (page.world.kind == World::Kind::calm)
    return sketch(page.paint, place, "o50 50 38 L9 33 51 45 63 68 38", page.theme.blue.strong, page.theme.card);
  page.paint.picture(place, page.world.kind == World::Kind::space ? Art::rocket : Art::sun_with_face);
}

}  // namespace

void draw_days(Page& page, Stack& stack, std::optional<int> known_days, int planned) {
  const int days = known_days.value_or(0);
  const int places = std::max(planned, days);
  const Rect line = stack.take(line_height(body_size));
  if (known_days) {
    text(page, line,
         days > planned ? page.words("Days this week: {0}", days)
                        : page.words("Days this week: {0} of {1}", days, planned),
         {.align = Align::centre});
  }
  const Rect row = stack.take_middle(static_cast<float>(places) * control_size, target_size);
  for (int day = 0; day < places; ++day) {
    const Rect place = row.column(day, places, 0);
    if (day < days) {
      paint_day(page, place);
    } else {
      page.paint.ring(place.centre(), space::l, page.theme.outline, space::hair);
    }
  }
}

}  // namespace tallystick
