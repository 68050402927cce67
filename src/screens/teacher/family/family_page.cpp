#include "screens/teacher/family/family_page.h"

#include "app/tutor_settings.h"
#include "classroom/names.h"
#include "classroom/roster/same_child.h"
#include "core/match.h"
#include "screens/parts/pupil_picker.h"
#include "screens/parts/relay.h"
#include "screens/teacher/desk/wording.h"

namespace tallystick {

void FamilyPage::add_child(Shared& shared) {
  const Words& words = shared.words;
  // The second of a double tap finds the box emptied.
  if (name.empty() && feedback.mood == Mood::good && !feedback.text.empty()) return;
  const std::string cleaned = clean_name(name);
  std::string fault = name_fault_text(words, name);
  if (fault.empty()) fault = room_fault_text(words, shared.roster, 1);
  for (const Candidate& namesake : candidates_for(shared.roster, cleaned, Likeness::own_name)) {
    if (!namesake.pupil.removed)
      fault = words("{0} is here already. For another child, add a letter or a second name.", namesake.pupil.name);
  }
  if (!fault.empty()) return feedback.give(fault, Mood::bad, shared.now);
  // Not as a teacher's edit, which would put the child in a class.
  add_pupil(shared.roster, shared.random, cleaned);
  desk_of(shared).choose_class({}, shared);
  feedback.give(words("Welcome, {0}!", cleaned), Mood::good, shared.now);
  name.clear();
}

void FamilyPage::update(const Action& action, Shared& shared) {
  match(
      action, [&](const Desk::Action& common) { desk_of(shared).update(common, shared); },
      [&](const EditName& edit) { name = edit.text; }, [&](AddChild) { add_child(shared); },
      [&](const Practise& chosen) {
        if (take_seat(chosen.pupil, shared)) shared.go_to(todays_link(shared, chosen.pupil));
      },
      [&](TurnTo turn) { list_page = turn.page; });
}

void FamilyPage::receive(const Event& event, Shared& shared) {
  Desk& desk = desk_of(shared);
  if (const auto* chosen = std::get_if<event::FilesChosen>(&event); chosen != nullptr && !chosen->files.empty())
    desk.import_job.add(chosen->files, consent_of(*chosen), shared, desk.outcome);
}

}  // namespace tallystick
