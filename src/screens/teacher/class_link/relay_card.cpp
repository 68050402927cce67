#include "screens/teacher/class_link/relay_card.h"

#include "classroom/edits/school_year.h"
#include "classroom/names.h"
#include "classroom/term/link_making.h"
#include "core/match.h"
#include "core/utf8.h"
#include "screens/teacher/class_link/cards.h"
#include "screens/teacher/desk/wording.h"

namespace tallystick {

void RelayCard::turn_on(Shared& shared) {
  Desk& desk = desk_of(shared);
  Roster& roster = shared.roster;
  const Words& words = shared.words;
  const std::size_t size = pupils_in(roster, desk.class_id).size();
  std::string fault;
  if (size == 0) fault = words("Add the class's pupils first.");
  if (size > most_pupils_in_link)
    fault = words("A link has room for {0} names, so make one for each class.", most_pupils_in_link);
  if (!roster.get(plan_address(desk.class_id, link_field::without_names)).empty())
    fault = words("Children sign in by tapping their name. Untick “Leave the names out” first.");
  if (desk.class_id.empty() && !classes(roster).empty()) fault = words("Choose one class first.");
  if (trim(school_key).empty()) fault = words("Type the school key first.");
  if (desk.refuses(fault)) return;
  if (desk.class_id.empty()) {
    // On a colleague's computer, everybody would be her pupils too.
    const std::string title = clean_name(roster.get(plan_address({}, link_field::title)));
    std::string id;
    edit_roster(roster, [&] { id = gather_class(roster, shared.random, title.empty() ? words("My class") : title); });
    desk.choose_class(id, shared);
  }

  desk.end_outcome();
  desk.relay_job.turn_on(desk.class_id, school_key, shared);
  shows_passwords = true;
}

void RelayCard::update(const Action& action, std::string_view class_id, Shared& shared) {
  Desk& desk = desk_of(shared);
  const std::optional<RelayClass> relayed = relay_class_of(shared.roster, class_id);
  match(
      action, [&](const EditKey& edit) { school_key = first_code_points(edit.text, longest_link); },
      [&](TurnOn) { turn_on(shared); }, [&](ShowPasswords chosen) { shows_passwords = chosen.shows; },
      [&](const NewPictures& chosen) {
        if (!relayed) return;
        desk.edit(shared, step::new_pictures,
                  shared.words(
                      "{0} has new pictures. Their old card and pictures no longer work, so they must sign in again.",
                      shared.name_of(chosen.pupil)),
                  [&] { raise_generation(shared.roster, *relayed, chosen.pupil); });
        shows_passwords = true;
      },
      [&](PrintRecoverySheet) {
        if (relayed) shared.ask(recovery_sheet(shared, class_title(shared.roster, class_id), relayed->secret));
      },
      [&](AskToDelete chosen) { asks_to_delete = chosen.asks; },
      [&](Delete) {
        asks_to_delete = false;
        desk.end_outcome();
        desk.relay_job.delete_class(class_id, shared);
      });
}

}  // namespace tallystick
