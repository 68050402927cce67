#include "screens/teacher/friday/friday_page.h"

#include "classroom/term/link_making.h"
#include "core/match.h"

namespace tallystick {

void FridayPage::update(const Action& action, Shared& shared) {
  const auto begin_again = [&] {
    step = 0;
    shown_at = shared.now.active_milliseconds;
  };
  match(
      action, [&](const Desk::Action& common) { desk_of(shared).update(common, shared); },
      [&](TurnTo turn) { list_page = turn.page; },
      [&](ShowExample shown) {
        example = shown.position;
        begin_again();
      },
      [&](ShowStep shown) { step = shown.step; },
      [&](SwitchProjecting) {
        projecting = !projecting;
        begin_again();
      },
      [&](const CopyGroupLink& copy) {
        shared.ask(effect::Copy{copy.link});
        copied = true;
      });
}

void FridayPage::receive(const Event& event, Shared& shared) {
  if (!std::holds_alternative<event::PageOpened>(event)) return;
  *this = FridayPage(shared);
  group = shared.link.get("id").value_or("");
  if (!group.empty() && shared.roster_sync.is_known()) {
    const std::string class_id = class_with_link(shared.roster, desk_of(shared).class_id);
    class_link = make_class_link(shared.roster, class_id, shared.random, shared.now.unix_seconds);
  }
  shown_at = shared.now.active_milliseconds;
}

}  // namespace tallystick
