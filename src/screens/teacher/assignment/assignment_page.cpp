#include "screens/teacher/assignment/assignment_page.h"

#include "core/match.h"
#include "screens/teacher/output/sheets.h"

namespace tallystick {

void AssignmentPage::update(const Action& action, Shared& shared) {
  Desk& desk = desk_of(shared);
  match(
      action, [&](const Desk::Action& common) { desk.update(common, shared); },
      [&](TurnTo turn) { list_page = turn.page; },
      [&](SetForClass) {
        std::optional<Assignment> met = find_assignment(shared.roster, id);
        if (!met) return;
        met->class_id = desk.class_id;
        met->created = shared.now.unix_seconds;
        desk.edit(shared, step::assigning, shared.words("The assignment is now set for the class."),
                  [&] { save_assignment(shared.roster, *met); });
      },
      [&](PrintSheet) {
        shared.ask(assignment_sheet(shared, find_assignment(shared.roster, id).value_or(Assignment())));
      },
      [&](Remove) {
        desk.edit(shared, step::removal, shared.words("The assignment was removed. The pupils' answers are kept."),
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
