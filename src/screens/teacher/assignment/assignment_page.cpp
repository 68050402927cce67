#include "screens/teacher/assignment/assignment_page.h"

#include "core/match.h"

namespace tallystick {

void AssignmentPage::update(const Action& action, Shared& shared) {
  Desk& desk = desk_of(shared);
  match(
      action, [&](const Desk::Action& common) { desk.update(common, shared); },
      [&](TurnTo turn) { list_page = turn.page; },
      [&](Remove) {
        desk.edit(shared, shared.words("The assignment was removed. The pupils' answers are kept."),
                  [&] { remove_assignment(shared.roster, id); });
        desk.go_to(desk_route::overview, {}, shared);
      });
}

void AssignmentPage::receive(const Event& event, Shared& shared) {
  if (!std::holds_alternative<event::PageOpened>(event)) return;
  id = shared.link.get("id").value_or("");
  list_page = 0;
}

}  // namespace tallystick
