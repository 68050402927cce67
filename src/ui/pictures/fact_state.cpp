#include "ui/pictures/fact_state.h"

#include "ui/paint/sketch.h"

namespace tallystick {

void draw_fact_state(Page& page, const Rect& cell, FactState state) {
  const Theme& theme = page.theme;
  const float radius = cell.height / 5;
  if (state == FactState::unseen) {
    page.paint.frame(cell, theme.faint, radius, 2);
  } else if (is_secure(state)) {
    page.paint.box(cell, theme.green.strong, radius);
    sketch(page.paint, cell.inset(radius), icon::tick, theme.on_strong, theme.on_strong);
  } else {
    const Hue& hue = state == FactState::learning ? theme.blue : theme.red;
    page.paint.box(cell, hue.tint, radius);
    sketch(page.paint, cell,
           state == FactState::learning ? "a8 50 50 26 0 360 c50 50 26 0 180" : "l14 50 24 50 52 o50 75 8", hue.strong,
           hue.tint);
  }
}

}  // namespace tallystick
