#include "screens/teacher/overview/list/list_form.h"

#include <utility>

#include "classroom/names.h"
#include "core/match.h"
#include "core/utf8.h"
#include "screens/teacher/desk/desk.h"

namespace tallystick {
namespace {

// No class has this id, so a plan for it is a plan for a new class.
constexpr std::string_view new_class = "?";

std::string class_named(const Roster& roster, std::string_view name) {
  if (clean_name(name).empty()) return {};
  for (const SchoolClass& school_class : classes(roster)) {
    if (name_key(school_class.name) == name_key(name)) return school_class.id;
  }
  return std::string(new_class);
}

}  // namespace

void ListForm::update(const Action& action, Shared& shared) {
  const auto choose = [&](auto& choice, auto answer) {
    choice = answer;
    read();
  };
  match(
      action, [&](const EditList& edit) { start_again(edit.text); },
      [&](const EditClassName& edit) { class_name = first_code_points(edit.text, longest_name); },
      [&](ChooseOrder chosen) { choose(choices_.last_name_first, chosen.last_name_first); },
      [&](ChooseLayout chosen) { choose(choices_.layout, chosen.layout); },
      [&](ChooseCodePage chosen) { choose(choices_.code_page, chosen.code_page); },
      [&](ChooseSame chosen) { same_children_ = chosen.same_children; },
      [&](SwitchRow switched) {
        if (list && switched.row < list->rows.size())
          list->rows[switched.row].left_out = !list->rows[switched.row].left_out;
      },
      [&](TurnTo turn) { page = turn.page; }, [&](Import) { import(shared); }, [&](Cancel) { start_again({}); });
  make_plan(shared);
}

void ListForm::start_again(std::string text) {
  typed = std::move(text);
  if (typed.empty() || !file_name.empty()) choices_ = {};
  file_name.clear();
  file_bytes_.clear();
  same_children_.reset();
  read();
}

// A file that is dropped alone may be a class list, unless its name or its first bytes say that it is one of ours.
std::vector<ChosenFile> ListForm::receive(const Event& event, Shared& shared) {
  if (const auto* chosen = std::get_if<event::FilesChosen>(&event); chosen != nullptr && !chosen->files.empty()) {
    const bool may_be_list =
        chosen->source.empty() && chosen->files.size() == 1 && !lower_case(chosen->files[0].name).ends_with(".json");
    if (chosen->source != source && !may_be_list) return chosen->files;
    awaited_file_ = chosen->files[0];
    shared.ask(effect::ReadFile{awaited_file_->handle, 0, largest_list_bytes + 1});
  }
  const auto* slice = std::get_if<event::FileRead>(&event);
  if (slice == nullptr || !awaited_file_ || slice->handle != awaited_file_->handle) return {};
  const ChosenFile file = *std::exchange(awaited_file_, std::nullopt);
  if (slice->failed || read_class_list(std::string_view(slice->bytes).substr(0, 1024)).fault == ListFault::record_file)
    return {file};
  desk_of(shared).outcome.clear();
  start_again({});
  file_name = file.name;
  file_bytes_ = slice->bytes;
  ++files_opened;
  read();
  make_plan(shared);
  return {};
}

void ListForm::follow_class(const Shared& shared) {
  class_name = shared.roster.get({table::classes, desk_of(shared).class_id, roster_field::name});
  make_plan(shared);
}

void ListForm::import(Shared& shared) {
  Desk& desk = desk_of(shared);
  Outcome& outcome = desk.outcome;
  // Another tab may have added pupils since the preview.
  make_plan(shared);
  if (plan.pupils.empty() || plan.too_many_pupils) return;
  std::string class_id = class_named(shared.roster, class_name);
  std::int64_t added = 0;
  desk.mend(shared, [&] {
    if (class_id == new_class) class_id = add_class(shared.roster, shared.random, class_name);
    added = std::ssize(carry_out(shared.roster, shared.random, plan, class_id));
  });
  const auto known = static_cast<std::int64_t>(plan.pupils.size()) - added;
  outcome.results.push_back(shared.words.plural("{0} pupil was added.", "{0} pupils were added.", added));
  if (known > 0)
    outcome.results.push_back(shared.words.plural("{0} was here already.", "{0} were here already.", known));
  start_again({});
  desk.choose_class(class_id, shared);
}

void ListForm::read() {
  page = 0;
  list.reset();
  if (!file_name.empty() || !trim(typed).empty())
    list = read_class_list(file_name.empty() ? typed : file_bytes_, choices_);
}

void ListForm::make_plan(const Shared& shared) {
  plan = list ? plan_import(shared.roster, list->names(), class_named(shared.roster, class_name), same_children_)
              : ImportPlan();
}

}  // namespace tallystick
