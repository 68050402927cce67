#include "screens/teacher/pupil/pupil_page.h"

#include <algorithm>

#include "classroom/names.h"
#include "core/match.h"
#include "screens/parts/pupil_picker.h"
#include "screens/teacher/desk/wording.h"

namespace tallystick {

void PupilPage::update(const Action& action, Shared& shared) {
  Desk& desk = desk_of(shared);
  Roster& roster = shared.roster;
  const Words& words = shared.words;
  match(
      action, [&](const Desk::Action& common) { desk.update(common, shared); },
      [&](const Edit& edit) { boxes[static_cast<std::size_t>(edit.box)] = edit.text; }, [&](Rename) { rename(shared); },
      [&](const MoveToClass& move) {
        desk.edit(shared,
                  move.class_id.empty() ? words("{0} is now in no class.", shown_.name)
                                        : words("{0} is now in {1}.", shown_.name, class_title(roster, move.class_id)),
                  [&] { set_class(roster, id, move.class_id); });
      },
      [&](Remove) {
        desk.edit(shared, words("{0} was removed. Their work is kept.", shown_.name),
                  [&] { remove_pupil(roster, id); });
        desk.go_to(desk_route::overview, {}, shared);
      },
      [&](const SeparateAlias& separated) {
        const std::string& alias = separated.alias;
        if (desk.refuses(room_fault_text(words, roster, 1))) return;
        desk.edit(shared, [&] {
          set_same_as(roster, alias, {});
          // A guest's file had no name.
          if (!find_pupil(roster, alias)) rename_pupil(roster, alias, words("Guest"));
          set_class(roster, alias, shown_.class_id);
        });
        desk.outcome.results.push_back(words("{0} is now a separate pupil.", shared.name_of(alias)));
      },
      [&](SwitchDay day) {
        if (std::erase(chosen_days, day.position) == 0 && day.position < days.size())
          chosen_days.push_back(day.position);
      },
      [&](ChooseDevice chosen) {
        for (std::size_t i = 0; i < days.size(); ++i) {
          if (days[i].device == chosen.device && !is_chosen(i)) chosen_days.push_back(i);
        }
      },
      [&](Ask asked) { ask(asked.question); }, [&](const ChoosePupil& chosen) { answer(chosen.id, shared); },
      [&](SplitOff) { split_off(shared); }, [&](TurnTo turn) { list_page = turn.page; },
      [&](SaveFile) { desk.pupil_file_job.start(id, shared); });
  follow_roster(shared);
}

void PupilPage::ask(Question asked) {
  question = asked;
  list_page = 0;
  boxes[static_cast<std::size_t>(Box::new_pupil)].clear();
}

void PupilPage::rename(Shared& shared) const {
  Desk& desk = desk_of(shared);
  const std::string name = clean_name(text(Box::first_name) + " " + text(Box::last_name));
  if (desk.refuses(name_fault_text(shared.words, name))) return;
  desk.edit(shared,
            name == shown_.name ? shared.words("The name is {0}.", name)
                                : shared.words("{0} is now called {1}.", shown_.name, name),
            [&] { set_names(shared.roster, id, text(Box::first_name), text(Box::last_name)); });
}

void PupilPage::answer(const std::string& pupil, Shared& shared) {
  Desk& desk = desk_of(shared);
  const Words& words = shared.words;
  if (question == Question::same_child) {
    desk.edit(shared, words("{0} and {1} are now one pupil.", shown_.name, shared.name_of(pupil)),
              [&] { join_pupils(shared.roster, pupil, id); });
  } else if (question == Question::whose_work) {
    desk.edit(shared,
              words.plural("{0} answer now belongs to {1}.", "{0} answers now belong to {1}.", chosen_answers(),
                           shared.name_of(pupil)),
              [&] { give_work(shared.roster, days, chosen_days, pupil); });
  }
  ask(Question::none);
}

void PupilPage::split_off(Shared& shared) {
  Desk& desk = desk_of(shared);
  const Words& words = shared.words;
  const std::string name = clean_name(text(Box::new_pupil));
  if (desk.refuses(name_fault_text(words, name)) || desk.refuses(room_fault_text(words, shared.roster, 1))) return;
  desk.edit(shared,
            words.plural("{0} answer now belongs to {1}.", "{0} answers now belong to {1}.", chosen_answers(), name),
            [&] { split_off_work(shared.roster, shared.random, days, chosen_days, name, shown_.class_id); });
  ask(Question::none);
}

void PupilPage::receive(const Event& event, Shared& shared) {
  if (std::holds_alternative<event::PageOpened>(event)) {
    *this = PupilPage(shared);
    id = resolve_pupil(shared.roster, shared.link.get("id").value_or(""));
  }
  follow_roster(shared);
}

void PupilPage::follow_roster(Shared& shared) {
  if (const int edition = shared.roster.edition(); edition_ != edition) {
    edition_ = edition;
    history_.request(id, shared);
    chosen_days.clear();
    if (question == Question::whose_work) ask(Question::none);
    const Pupil pupil = find_pupil(shared.roster, id).value_or(Pupil());
    if (pupil.name != shown_.name || pupil.last_name != shown_.last_name)
      boxes = {pupil.last_name.empty() ? pupil.name : pupil.first_name, pupil.last_name, ""};
    shown_ = pupil;
    // The page is drawn from the class's report, so the desk must be on a class that has the pupil.
    Desk& desk = desk_of(shared);
    if (!pupil.id.empty() && !desk.class_id.empty() && pupil.class_id != desk.class_id)
      desk.choose_class(pupil.class_id, shared);
  }
  if (!history_.advance(shared)) return;
  days = days_of_work(history_.batches());
  chosen_days.clear();
  history_.forget();
}

bool PupilPage::is_chosen(std::size_t day) const { return std::ranges::find(chosen_days, day) != chosen_days.end(); }

int PupilPage::chosen_answers() const {
  int answers = 0;
  for (const std::size_t day : chosen_days) answers += days[day].answers;
  return answers;
}

}  // namespace tallystick
