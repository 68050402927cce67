#include "screens/shell/storage_view.h"

#include "ui/widgets/buttons.h"
#include "ui/widgets/text.h"

namespace tallystick {

void draw_storage_wait(Page& page, Stack& body, std::optional<Shell::Action>& action) {
  const Words& words = page.words;
  const bool failed = page.shared.roster_sync.state() != ReadState::pending;
  body.narrow(column::card);
  Card card(page, body, {.hue = &page.theme.gold});
  heading(page, card.inside, words("Waiting for the saved work"), Align::centre);
  text(page, card.inside,
       failed ? words("This device's storage could not be read. Tallystick keeps trying, and nothing has been erased.")
              : words("This device's storage is slow to open. This page will go on by itself."),
       {.align = Align::centre, .role = Role::status, .key = "storage"});
  if (centred_button(page, card.inside, words("Go on without it"))) action = Shell::GoOnWithoutStorage{};
}

}  // namespace tallystick
