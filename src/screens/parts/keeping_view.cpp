#include "screens/parts/keeping_view.h"

#include "ui/widgets/text.h"

namespace tallystick {

void draw_erasing_warning(Page& page, Stack& stack) {
  if (!page.shared.device.may_erase_work) return;
  Card card(page, stack, {.hue = &page.theme.gold});
  text(page, card.inside,
       page.words(
           "Safari may erase the work on this device after seven days without a visit. Before a holiday, hand it "
           "in or save a backup. To be safe, choose Share, then Add to Home Screen, and work there: it starts empty."));
}

}  // namespace tallystick
