#include "screens/parts/keeping_view.h"

#include "ui/widgets/text.h"

namespace tallystick {

void draw_erasing_warning(Page& page, Stack& stack) {
  if (!page.shared.device.may_erase_work) return;
  Card card(page, stack, {.hue = &page.theme.gold});
  text(page, card.inside,
       page.words("Safari may erase the work here after seven days without a visit. Before a holiday, save a "
                  "backup. Work is safer in the app: choose Share, then Add to Home Screen. The app starts empty."));
}

}  // namespace tallystick
