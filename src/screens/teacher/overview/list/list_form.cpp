#include "screens/teacher/overview/list/list_form.h"

#include <algorithm>
#include <utility>

#include "classroom/names.h"
#include "core/match.h"
#include "core/utf8.h"
#include "screens/teacher/desk/desk.h"
#include "screens/teacher/desk/wording.h"

namespace tallystick {
namespace {

// Dropped files go by their names at first. One that turns out to be a record or a bundle is passed on.
bool may_be_lists(const event::FilesChosen& chosen) {
  if (!chosen.source.empty()) return chosen.source == ListForm::source;
  return std::all_of(chosen.files.begin(), chosen.files.end(), [&chosen](const ChosenFile& file) {
    const std::string name = lower_case(file.name);
    if (chosen.files.size() == 1) return !name.ends_with(".json");
    return name.ends_with(".csv") || name.ends_with(".tsv") || name.ends_with(".txt") || name.ends_with(".xlsx");
  });
}

// Only a list's worth of it has been read, and a ZIP cannot be opened from its start.
bool is_bundle(const ChosenFile& file, const std::string& start) {
  const bool is_archive = lower_case(file.name).ends_with(".zip") || file.size > start.size();
  return (is_archive && is_zip(start)) || open_bundle(start).has_work();
}

void read_file(const ChosenFile& file, Shared& shared) {
  shared.ask(effect::ReadFile{file.handle, 0, largest_list_bytes + 1});
}

}  // namespace

void ListForm::update(const Action& action, Shared& shared) {
  match(
      action, [&](const EditList& edit) { start_again(edit.text); },
      [&](const EditClassName& edit) { class_name = first_code_points(edit.text, longest_name); },
      [&](const OnPreview& on) {
        if (on.preview < previews.size()) previews[on.preview].update(on.action);
      },
      [&](ChooseClassEach chosen) { chose_class_each_ = chosen.each_a_class; },
      [&](ChooseSameInOtherClasses chosen) { same_children_.in_other_classes = chosen.same_children; },
      [&](ChooseSameWithMoreNames chosen) { same_children_.with_more_names = chosen.same_children; },
      [&](TurnTo turn) { page = turn.page; }, [&](Import) { import(shared); }, [&](Cancel) { clear(); });
  make_plan(shared);
}

void ListForm::start_again(std::string text) {
  // The answers outlast a mended spelling.
  const ListAnswers answers = typed.empty() || previews.empty() ? ListAnswers() : previews.front().marks.answers;
  typed = std::move(text);
  previews.clear();
  if (!trim(typed).empty()) previews = ListPreview::open({}, typed, answers);
  page = 0;
  chose_class_each_.reset();
  same_children_ = {};
}

void ListForm::clear() {
  start_again({});
  class_name.clear();
}

std::vector<ChosenFile> ListForm::receive(const Event& event, Shared& shared) {
  if (const auto* read = std::get_if<event::FileRead>(&event)) return take_file(*read, shared);
  if (std::holds_alternative<event::PageOpened>(event)) {
    // A file that came while another page was open went unseen.
    if (!awaited_.empty()) read_file(awaited_.front(), shared);
    make_plan(shared);
  }
  const auto* chosen = std::get_if<event::FilesChosen>(&event);
  if (chosen == nullptr || chosen->files.empty()) return {};
  if (!may_be_lists(*chosen)) return chosen->files;
  if (awaited_.size() + chosen->files.size() > most_files) {
    if (chosen->source != source) return chosen->files;
    desk_of(shared).refuses(shared.words("Choose at most {0} lists at a time.", most_files));
    return {};
  }
  if (awaited_.empty()) read_file(chosen->files.front(), shared);
  awaited_.insert(awaited_.end(), chosen->files.begin(), chosen->files.end());
  return {};
}

std::vector<ChosenFile> ListForm::take_file(const event::FileRead& read, Shared& shared) {
  if (awaited_.empty() || read.handle != awaited_.front().handle) return {};
  const ChosenFile file = awaited_.front();
  awaited_.erase(awaited_.begin());
  if (read.failed || is_record_file(read.bytes) || is_bundle(file, read.bytes)) {
    not_lists_.push_back(file);
  } else {
    for (ListPreview& preview : ListPreview::open(file.name, read.bytes)) opened_.push_back(std::move(preview));
  }
  if (!awaited_.empty()) {
    read_file(awaited_.front(), shared);
    return {};
  }
  if (!opened_.empty()) {
    desk_of(shared).outcome.clear();
    start_again({});
    previews = std::exchange(opened_, {});
    ++files_opened;
    make_plan(shared);
  }
  return std::exchange(not_lists_, {});
}

void ListForm::import(Shared& shared) {
  Desk& desk = desk_of(shared);
  Outcome& outcome = desk.outcome;
  // Another tab may have added pupils since the preview.
  make_plan(shared);
  if (plan.pupils.empty() || plan.too_many_pupils) return;
  desk.edit(shared, [&] { carry_out(shared.roster, shared.random, plan); });
  const auto added = static_cast<std::int64_t>(plan.count(ImportStep::add));
  const auto known = static_cast<std::int64_t>(plan.pupils.size()) - added;
  outcome.results.push_back(shared.words.plural("{0} pupil was added.", "{0} pupils were added.", added));
  if (known > 0)
    outcome.results.push_back(shared.words.plural("{0} was here already.", "{0} were here already.", known));
  for (const ListPreview& preview : previews) {
    if (!preview.used || !preview.list.fault) continue;
    outcome.faults.push_back(shared.words("{0} was not imported. {1}", preview.title,
                                          list_fault_text(shared.words, *preview.list.fault, preview.list.fault_line)));
  }
  // The report shows their class where they all have the same, and else everybody.
  const std::vector<std::string> class_names = plan.class_names();
  const bool one_class = class_names.size() == 1 &&
                         std::none_of(plan.pupils.begin(), plan.pupils.end(),
                                      [](const PlannedPupil& pupil) { return pupil.listed.class_name.empty(); });
  desk.choose_class(one_class ? class_named(shared.roster, class_names.front()) : "", shared);
  clear();
}

void ListForm::make_plan(const Shared& shared) {
  const std::string one_class = clean_name(class_name);
  std::vector<std::vector<ListedPupil>> lists;
  std::vector<std::vector<ListedPupil>> as_classes;
  std::size_t names = 0;
  for (const ListPreview& preview : previews) {
    if (!preview.used || preview.list.fault) continue;
    for (ListedPupil& pupil : lists.emplace_back(preview.list.pupils())) {
      if (!one_class.empty()) pupil.class_name = one_class;
    }
    for (ListedPupil& pupil : as_classes.emplace_back(lists.back())) {
      if (pupil.class_name.empty()) pupil.class_name = preview.class_name;
    }
    names += lists.back().size();
  }
  std::vector<ListedPupil> listed = joined_lists(lists);
  each_a_class.reset();
  // Lists that share many names are of one class, as are a workbook's sheets for each term.
  if (lists.size() > 1 && lists != as_classes) each_a_class = chose_class_each_.value_or(listed.size() * 4 > names * 3);
  if (each_a_class.value_or(false)) listed = joined_lists(as_classes);
  plan = listed.empty() ? ImportPlan() : plan_import(shared.roster, listed, same_children_);
}

}  // namespace tallystick
