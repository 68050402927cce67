#include "screens/teacher/overview/list/list_form.h"

#include <algorithm>
#include <set>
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
    return chosen.files.size() == 1 ? !lower_case(file.name).ends_with(".json") : is_named_like_a_list(file.name);
  });
}

// Only a list's worth of it has been read, and a ZIP cannot be opened from its start.
bool is_bundle(const ChosenFile& file, const std::string& start, bool was_dropped) {
  if ((file.size > start.size() && is_zip(start)) || open_bundle(start).has_work()) return true;
  const auto fault = was_dropped && is_zip(start) ? open_list(start).front().fault : std::nullopt;
  return fault == ListFault::zip_without_list || (fault && lower_case(file.name).ends_with(".zip"));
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
      [&](ChooseAllSame chosen) { same_children_ = {chosen.are_same}; },
      [&](const ChooseSame& chosen) {
        std::erase_if(same_children_.each,
                      [&](const auto& other) { return !chosen.pupil.empty() && other.second == chosen.pupil; });
        same_children_.each[chosen.position] = chosen.pupil;
      },
      [&](TurnQuestionsTo turn) { questions_page = turn.page; }, [&](TurnTo turn) { page = turn.page; },
      [&](Import) { import(shared); }, [&](Cancel) { clear(); });
  make_plan(shared);
}

void ListForm::start_again(std::string text) {
  // The answers outlast a mended spelling.
  const ListAnswers answers = typed.empty() || previews.empty() ? ListAnswers() : previews.front().marks.answers;
  typed = std::move(text);
  previews.clear();
  if (!trim(typed).empty()) previews = ListPreview::open({}, typed, answers);
  page = questions_page = 0;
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
  were_dropped_ = chosen->source.empty();
  if (awaited_.empty()) read_file(chosen->files.front(), shared);
  awaited_.insert(awaited_.end(), chosen->files.begin(), chosen->files.end());
  return {};
}

std::vector<ChosenFile> ListForm::take_file(const event::FileRead& read, Shared& shared) {
  if (awaited_.empty() || read.handle != awaited_.front().handle) return {};
  const ChosenFile file = awaited_.front();
  awaited_.erase(awaited_.begin());
  if (read.failed || is_record_file(read.bytes) || is_bundle(file, read.bytes, were_dropped_)) {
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
  if (!can_import()) return;
  const auto added = static_cast<std::int64_t>(plan.count_new());
  const auto known = static_cast<std::int64_t>(plan.pupils.size()) - added;
  desk.edit(shared, step::list, shared.words.plural("{0} pupil was added.", "{0} pupils were added.", added),
            [&] { carry_out(shared.roster, shared.random, plan); });
  if (known > 0)
    outcome.results.push_back(shared.words.plural("{0} was here already.", "{0} were here already.", known));
  for (const ListPreview& preview : previews) {
    if (!preview.used || !preview.list.fault) continue;
    outcome.faults.push_back(shared.words("{0} was not imported. {1}", preview.title,
                                          list_fault_text(shared.words, *preview.list.fault, preview.list.fault_line)));
  }
  // The report shows their class where they all have the same, and else everybody.
  std::set<std::string> their_classes;
  for (const PlannedPupil& pupil : plan.pupils) {
    const std::string& named = pupil.listed.class_name;
    their_classes.insert(named.empty() && pupil.known && !pupil.known->removed ? pupil.known->class_id
                                                                               : class_named(shared.roster, named));
  }
  desk.choose_class(their_classes.size() == 1 ? *their_classes.begin() : "", shared);
  clear();
}

std::vector<std::size_t> ListForm::in_doubt() const {
  std::vector<std::size_t> positions;
  for (std::size_t i = 0; i < plan.pupils.size(); ++i) {
    if (!plan.pupils[i].candidates.empty()) positions.push_back(i);
  }
  return positions;
}

bool ListForm::needs_answer(std::size_t position) const {
  const PlannedPupil& pupil = plan.pupils[position];
  return pupil.known && !pupil.candidates.empty() && !same_children_.all && !same_children_.each.contains(position);
}

bool ListForm::can_import() const {
  return !plan.pupils.empty() && !plan.too_many_pupils &&
         std::ranges::none_of(in_doubt(), [this](std::size_t position) { return needs_answer(position); });
}

const PlannedPupil* ListForm::planned(const ListPreview& preview, const ListEntry& entry) const {
  const auto found = positions_.find({static_cast<std::size_t>(&preview - previews.data()), entry.place});
  return found == positions_.end() || found->second >= plan.pupils.size() ? nullptr : &plan.pupils[found->second];
}

void ListForm::make_plan(Shared& shared) {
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
  std::vector<std::size_t> places;
  std::vector<ListedPupil> listed = joined_lists(lists, places);
  each_a_class.reset();
  // Lists that share many names are of one class, as are a workbook's sheets for each term.
  if (lists.size() > 1 && lists != as_classes) each_a_class = chose_class_each_.value_or(listed.size() * 4 > names * 3);
  if (each_a_class.value_or(false)) listed = joined_lists(as_classes, places);
  positions_.clear();
  for (std::size_t i = 0; i < previews.size(); ++i) {
    for (const ListEntry& entry : previews[i].list.entries) {
      if (previews[i].used && !previews[i].list.fault && !entry.left_out)
        positions_.emplace(std::pair(i, entry.place), places[positions_.size()]);
    }
  }
  std::vector<std::string> listed_names;
  for (const ListedPupil& pupil : listed) listed_names.push_back(pupil.name);
  if (std::exchange(answered_names_, listed_names) != listed_names) same_children_.each.clear();
  plan = listed.empty() ? ImportPlan() : plan_import(shared.roster, listed, same_children_, desk_of(shared).class_id);
  const std::vector<std::size_t> doubts = in_doubt();
  const std::size_t first = std::min(questions_page, doubts.size() / questions_a_page) * questions_a_page;
  for (std::size_t i = first - std::min(first, questions_a_page); i < std::min(first + questions_a_page, doubts.size());
       ++i)
    shared.last_work.want(plan.pupils[doubts[i]].candidates);
}

}  // namespace tallystick
