#include "screens/teacher/removed/removed_page.h"

#include <algorithm>
#include <set>
#include <utility>

#include "classroom/edits/erase.h"
#include "classroom/names.h"
#include "classroom/record/documents.h"
#include "core/match.h"
#include "screens/teacher/desk/wording.h"

namespace tallystick {
namespace {

// A keyboard may lack a name's accents. One with no letters must be copied as it is.
bool is_typed(std::string_view name, std::string_view typed) {
  return folded(name).empty() ? clean_name(typed) == name : folded(typed) == folded(name);
}

void bring_back_with_pupils(const std::string& id, Shared& shared) {
  Desk& desk = desk_of(shared);
  const std::string name(class_title(shared.roster, id));
  if (const auto duplicate = duplicate_class(shared.roster, name)) {
    desk.refuses(shared.words("There is another class called {0} now. Rename that one first.", duplicate->name));
    return;
  }
  const auto in_it = std::ranges::count(removed_pupils(shared.roster), id, &Pupil::class_id);
  if (desk.refuses(room_fault_text(shared.words, shared.roster, static_cast<std::size_t>(in_it)))) return;
  desk.edit(shared, step::returning, {}, [&] { bring_back_class(shared.roster, id); });
  const auto back = std::ssize(pupils_in(shared.roster, id));
  desk.outcome.results = {
      back == 0
          ? shared.words(
                "{0} is listed again, with its assignments and no pupils. Its pupils have moved up or been removed.",
                name)
          : shared.words.plural("{1} is back, with {0} pupil.", "{1} is back, with {0} pupils.", back, name)};
}

DeleteJob::Plan plan_erasure(const Roster& roster, const std::vector<Pupil>& leavers) {
  const auto erase_all = [leavers](Roster& from) {
    for (const Pupil& pupil : leavers) erase_pupil(from, pupil.id);
    const std::vector<Pupil> left = removed_pupils(from);
    for (const SchoolClass& gone : put_away_classes(from)) {
      if (std::ranges::count(leavers, gone.id, &Pupil::class_id) > 0 &&
          std::ranges::count(left, gone.id, &Pupil::class_id) == 0)
        from.withdraw({table::classes, gone.id, roster_field::name});
    }
  };
  Roster after = roster;
  erase_all(after);
  DeleteJob::Plan plan{
      .edit_batches = [after = std::move(after)](std::vector<Batch>& stored) { drop_erased(after, stored); },
      .edit_roster = erase_all};
  std::set<std::string> documents;
  for (const Pupil& pupil : leavers) {
    for (std::string& key : documents_of(roster, pupil.id)) documents.insert(std::move(key));
    for (std::string& id : ids_of(roster, pupil.id)) plan.erased_words.push_back(std::move(id));
    plan.erased_words.push_back(pupil.name);
  }
  plan.documents.assign(documents.begin(), documents.end());
  return plan;
}

}  // namespace

void RemovedPage::update(const Action& action, Shared& shared) {
  Desk& desk = desk_of(shared);
  Roster& roster = shared.roster;
  const Words& words = shared.words;
  match(
      action, [&](const Desk::Action& common) { desk.update(common, shared); },
      [&](const BringBack& chosen) {
        if (desk.refuses(room_fault_text(words, roster, 1))) return;
        desk.edit(shared, step::returning, words("{0} is back.", shared.name_of(chosen.pupil)),
                  [&] { bring_back_pupil(roster, chosen.pupil); });
      },
      [&](const BringBackClass& chosen) { bring_back_with_pupils(chosen.id, shared); },
      [&](const AskToErase& chosen) {
        desk.end_outcome();
        erasing.clear();
        if (const auto pupil = find_pupil(roster, chosen.pupil)) wanted_name = erasing.emplace_back(*pupil).name;
        typed_name.clear();
      },
      [&](const AskToEraseAll& chosen) {
        desk.end_outcome();
        erasing = removed_pupils(roster);
        std::erase_if(
            erasing, [&](const Pupil& pupil) { return !chosen.class_id.empty() && pupil.class_id != chosen.class_id; });
        wanted_name = chosen.class_id.empty() ? std::to_string(erasing.size()) : class_title(roster, chosen.class_id);
        if (erasing.size() == 1) wanted_name = erasing.front().name;
        typed_name.clear();
      },
      [&](const TypeName& edit) { typed_name = edit.text; }, [&](Erase) { erase(shared); },
      [&](TurnTo turn) { list_page = turn.page; });
}

void RemovedPage::erase(Shared& shared) {
  Desk& desk = desk_of(shared);
  const Words& words = shared.words;
  if (erasing.empty() || desk.progress(words)) return;
  if (!is_typed(wanted_name, typed_name)) {
    desk.refuses(words("Nothing was erased. To confirm, type exactly this: {0}", wanted_name));
    return;
  }
  std::vector<Pupil> leavers = std::exchange(erasing, {});
  // Another tab may have brought them back.
  std::erase_if(leavers, [&](const Pupil& pupil) { return is_listed(shared.roster, pupil.id); });
  if (leavers.empty()) return;
  desk.outcome.clear();
  const bool had_files = desk.import_job.forget_files(shared);
  DeleteJob::Plan plan = plan_erasure(shared.roster, leavers);
  plan.result =
      leavers.size() == 1
          ? words("The name and answers of {0} were erased. Files saved earlier still hold them.", leavers.front().name)
          : words("The names and answers of {0} pupils were erased. Files saved earlier still hold them.",
                  leavers.size());
  if (had_files)
    plan.result +=
        ' ' + words("The files that were waiting for your answer were closed. Open them again if you need them.");
  desk.delete_job.start(std::move(plan), shared);
}

void RemovedPage::receive(const Event& event, Shared& /*shared*/) {
  if (std::holds_alternative<event::PageOpened>(event)) erasing.clear();
}

}  // namespace tallystick
