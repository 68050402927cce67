#include "screens/teacher/overview/list/list_form.h"

#include <utility>

#include "classroom/names.h"
#include "core/utf8.h"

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

void ListForm::update(const Action& action, const Shared& shared) {
  switch (action.kind) {
    case Action::Kind::edit_list:
    case Action::Kind::cancel:
      typed = action.text;
      if (typed.empty() || !file_name.empty()) choices_ = {};
      file_name.clear();
      file_bytes_.clear();
      same_children_.reset();
      read();
      break;
    case Action::Kind::edit_class_name:
      class_name = first_code_points(action.text, longest_name);
      break;
    case Action::Kind::choose_order:
      choices_.last_name_first = action.number == 1;
      read();
      break;
    case Action::Kind::choose_layout:
      choices_.layout = static_cast<ListLayout>(action.number);
      read();
      break;
    case Action::Kind::choose_code_page:
      choices_.code_page = static_cast<CodePage>(action.number);
      read();
      break;
    case Action::Kind::choose_same:
      same_children_ = action.number == 1;
      break;
    case Action::Kind::switch_row:
      if (list && action.number < list->rows.size())
        list->rows[action.number].left_out = !list->rows[action.number].left_out;
      break;
    case Action::Kind::turn_page:
      page = action.number;
      return;
  }
  make_plan(shared);
}

void ListForm::open_file(std::string name, std::string bytes, const Shared& shared) {
  update({.kind = Action::Kind::cancel}, shared);
  file_name = std::move(name);
  file_bytes_ = std::move(bytes);
  ++files_opened;
  read();
  make_plan(shared);
}

std::optional<std::string> ListForm::import(Shared& shared, Outcome& outcome) {
  // Another tab may have added pupils since the preview.
  make_plan(shared);
  if (plan.pupils.empty() || plan.too_many_pupils) return std::nullopt;
  std::string class_id = class_named(shared.roster, class_name);
  if (class_id == new_class) class_id = add_class(shared.roster, shared.random, class_name);
  outcome.clear();
  outcome.undo = remove_pupil;
  outcome.undo_ids = carry_out(shared.roster, shared.random, plan, class_id);
  shared.save_roster();
  const auto added = static_cast<std::int64_t>(outcome.undo_ids.size());
  const auto known = static_cast<std::int64_t>(plan.pupils.size()) - added;
  outcome.results.push_back(shared.words.plural("{0} pupil was added.", "{0} pupils were added.", added));
  if (known > 0)
    outcome.results.push_back(shared.words.plural("{0} was here already.", "{0} were here already.", known));
  update({.kind = Action::Kind::cancel}, shared);
  return class_id;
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
