#include "screens/teacher/pupil/pupil_page.h"

#include <algorithm>

#include "classroom/names.h"
#include "classroom/record/hand_in.h"
#include "classroom/reports/home_report.h"
#include "classroom/roster/same_child.h"
#include "classroom/term/class_link.h"
#include "core/match.h"
#include "screens/parts/pupil_picker.h"
#include "screens/teacher/desk/wording.h"

namespace tallystick {

namespace {

// Everybody else on the device, with their classmates first. A removed pupil is among them only by their name.
std::vector<Pupil> others_than(const Pupil& pupil, const Roster& roster, bool with_removed) {
  std::vector<Pupil> first;
  std::vector<Pupil> rest;
  for (Candidate& one : candidates_for(roster, pupil.name, Likeness::shortened)) {
    if (one.pupil.removed && with_removed) first.push_back(std::move(one.pupil));
  }
  for (Pupil& other : pupils(roster)) {
    if (other.id != pupil.id) (other.class_id == pupil.class_id ? first : rest).push_back(std::move(other));
  }
  first.insert(first.end(), rest.begin(), rest.end());
  return first;
}

}  // namespace

void PupilPage::update(const Action& action, Shared& shared) {
  Desk& desk = desk_of(shared);
  Roster& roster = shared.roster;
  const Words& words = shared.words;
  match(
      action, [&](const Desk::Action& common) { desk.update(common, shared); },
      [&](const Edit& edit) { boxes[static_cast<std::size_t>(edit.box)] = edit.text; }, [&](Rename) { rename(shared); },
      [&](const MoveToClass& move) {
        desk.edit(shared, step::change_of_class,
                  move.class_id.empty() ? words("{0} is now in no class.", shown_.name)
                                        : words("{0} is now in {1}.", shown_.name, class_title(roster, move.class_id)),
                  [&] { set_class(roster, id, move.class_id); });
        if (relay_class_of(roster, move.class_id))
          desk.outcome.results.push_back(words(
              "This pupil now signs in with the new class's link and a new picture password. Print their new card."));
      },
      [&](Remove) {
        desk.edit(shared, step::removal, words("{0} was removed. Their work is kept.", shown_.name),
                  [&] { remove_pupil(roster, id); });
        if (!joined_link(roster, id).empty() && !relay_class_of(roster, shown_.class_id)) {
          desk.outcome.results.push_back(
              words("If this pupil has work that is not handed in, collect it from the devices that they used. Then "
                    "post the class link again, which takes their name off those devices."));
        }
        desk.go_to(desk_route::overview, {}, shared);
      },
      [&](const SeparateAlias& separated) { separate(separated.alias, shared); },
      [&](SwitchLaterWork) { later_work_too = !later_work_too; },
      [&](SwitchDay day) {
        if (std::erase(chosen_days, day.position) == 0 && day.position < days.size())
          chosen_days.push_back(day.position);
      },
      [&](ChooseDevice chosen) {
        for (std::size_t i = 0; i < days.size(); ++i) {
          if (days[i].device == chosen.device && !is_chosen(i)) chosen_days.push_back(i);
        }
      },
      [&](Ask asked) { ask(asked.question, shared); }, [&](const ChoosePupil& chosen) { answer(chosen.id, shared); },
      [&](SplitOff) { split_off(shared); }, [&](TurnTo turn) { list_page = turn.page; },
      [&](const ChooseReportLanguage& chosen) { roster.set_as_teacher(report_language_address(id), chosen.code); },
      [&](SaveFile) { desk.pupil_file_job.start(id, shared); });
  follow_roster(shared);
}

void PupilPage::ask(Question asked, Shared& shared) {
  question = asked;
  list_page = 0;
  later_work_too = false;
  boxes[static_cast<std::size_t>(Box::new_pupil)].clear();
  if (asked == Question::none) return;
  offered = asked == Question::namesake ? namesakes(shared.roster, typed_name())
                                        : others_than(shown_, shared.roster, asked == Question::same_child);
  shared.last_work = {};
  std::vector<Pupil> alike = namesakes_among(offered);
  for (Candidate& one : candidates_for(shared.roster, typed_name(), Likeness::shortened))
    alike.push_back(std::move(one.pupil));
  shared.last_work.want(alike);
}

std::string PupilPage::typed_name() const { return clean_name(text(Box::first_name) + " " + text(Box::last_name)); }

std::vector<Pupil> PupilPage::namesakes(const Roster& roster, std::string_view name) const {
  std::vector<Pupil> found;
  for (auto& [pupil, likeness] : candidates_for(roster, name, Likeness::own_name)) {
    if (pupil.id != id && !pupil.removed && pupil.class_id == shown_.class_id) found.push_back(std::move(pupil));
  }
  return found;
}

void PupilPage::rename(Shared& shared) {
  Desk& desk = desk_of(shared);
  const std::string name = typed_name();
  if (desk.refuses(name_fault_text(shared.words, name))) return;
  const bool is_new = name_key(name) != name_key(shown_.name);
  if (is_new && question != Question::namesake && !namesakes(shared.roster, name).empty())
    return ask(Question::namesake, shared);
  desk.edit(shared, step::renaming,
            name == shown_.name ? shared.words("The name is {0}.", name)
                                : shared.words("{0} is now called {1}.", shown_.name, name),
            [&] {
              if (is_new) keep_earlier_name(shared.roster, id);
              set_names(shared.roster, id, text(Box::first_name), text(Box::last_name));
            });
  ask(Question::none, shared);
}

void PupilPage::separate(const std::string& alias, Shared& shared) const {
  Desk& desk = desk_of(shared);
  Roster& roster = shared.roster;
  if (desk.refuses(room_fault_text(shared.words, roster, 1))) return;
  const std::string name(roster.get({table::pupils, alias, roster_field::name}));
  // A guest's file had no name.
  const std::string new_name = name.empty() ? shared.words("Guest") : name;
  desk.edit(shared, step::separating, shared.words("{0} is now a separate pupil.", new_name), [&] {
    const std::vector<Pupil> others = aliases_of(roster, id);
    set_same_as(roster, alias, {});
    for (const Pupil& other : others) {
      if (!name.empty() && name_key(other.name) == name_key(name)) set_same_as(roster, other.id, alias);
    }
    rename_pupil(roster, alias, new_name);
    set_class(roster, alias, shown_.class_id);
  });
}

void PupilPage::answer(const std::string& pupil, Shared& shared) {
  Desk& desk = desk_of(shared);
  const Words& words = shared.words;
  const std::string one_pupil = words("{0} and {1} are now one pupil.", shown_.name, shared.name_of(pupil));
  if (question == Question::same_child) {
    desk.edit(shared, step::merging, one_pupil, [&] { join_pupils(shared.roster, pupil, id); });
  } else if (question == Question::namesake) {
    desk.edit(shared, step::merging, one_pupil, [&] { join_pupils(shared.roster, id, pupil); });
    desk.go_to(desk_route::pupil, pupil, shared);
  } else if (question == Question::whose_work) {
    give_to([&] { return pupil; }, shared.name_of(pupil), shared);
  }
  ask(Question::none, shared);
}

void PupilPage::give_to(const std::function<std::string()>& receiver, const std::string& name, Shared& shared) const {
  desk_of(shared).edit(
      shared, step::giving,
      shared.words.plural("{0} answer now belongs to {1}.", "{0} answers now belong to {1}.", chosen_answers(), name),
      [&] { give_work(shared.roster, days, chosen_days, receiver(), later_work_too); });
}

void PupilPage::split_off(Shared& shared) {
  Desk& desk = desk_of(shared);
  const Words& words = shared.words;
  const std::string name = clean_name(text(Box::new_pupil));
  if (desk.refuses(name_fault_text(words, name)) || desk.refuses(room_fault_text(words, shared.roster, 1))) return;
  if (!namesakes(shared.roster, name).empty() && std::exchange(doubted_name_, name) != name) {
    desk.refuses(words(
        "This class has a pupil called {0}. Choose them below, or press “Split off” again to add another.", name));
    return;
  }
  give_to([&] { return add_pupil(shared.roster, shared.random, name, shown_.class_id); }, name, shared);
  ask(Question::none, shared);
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
    if (question == Question::whose_work) ask(Question::none, shared);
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
