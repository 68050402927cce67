#include "screens/teacher/friday/friday_page.h"

#include "classroom/term/link_making.h"
#include "core/match.h"

namespace tallystick {

namespace {

void send_lesson(const FridayPage::SendLesson& lesson, Shared& shared) {
  Desk& desk = desk_of(shared);
  Link link = lesson.link;
  link.remove(ticket_parameter);
  // With these two it has an end, and stops waiting once it is done.
  if (!link.get("goal")) link.set("goal", "20");
  link.set("id", new_id(shared.random).substr(0, 8));
  // Not the group's name, which a neighbour could read.
  link.set("title", shared.words("My lesson"));
  desk.edit(shared, step::lesson,
            shared.words("Each child in the group will see the lesson under their name, until they have done it."),
            [&] {
              for (const std::string& pupil : lesson.pupils) {
                if (const auto relayed =
                        relay_class_of(shared.roster, find_pupil(shared.roster, pupil).value_or(Pupil()).class_id))
                  set_lesson(shared.roster, *relayed, pupil, link_text(link));
              }
            });
}

}  // namespace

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
      },
      [&](const SendLesson& lesson) { send_lesson(lesson, shared); });
}

void FridayPage::receive(const Event& event, Shared& shared) {
  if (!std::holds_alternative<event::PageOpened>(event)) return;
  *this = FridayPage(shared);
  group = shared.link.get("id").value_or("");
  if (!group.empty() && shared.roster_sync.is_known()) {
    const std::string class_id = class_with_link(shared.roster, desk_of(shared).class_id);
    class_link = make_class_link(shared.roster, class_id, shared.random, shared.now.unix_seconds);
    class_link.ticket = published_ticket(shared, class_id);
  }
  shown_at = shared.now.active_milliseconds;
}

}  // namespace tallystick
