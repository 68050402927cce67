#include "screens/teacher/new_assignment/assignment_form.h"

#include "app/links/link_values.h"
#include "classroom/names.h"
#include "core/drill.h"
#include "core/typed_number.h"
#include "core/utf8.h"
#include "learning/facts/facts.h"
#include "screens/parts/goal.h"

namespace tallystick {
namespace {

using Box = AssignmentForm::Box;
using Kind = AssignmentForm::Action::Kind;

// So that the link stays short enough for any classroom site.
constexpr std::size_t most_problems = 200;

std::optional<int> number_in(std::string_view text, int lowest, int highest) {
  const TypedNumber number = parse_typed_number(text);
  if (number.fault || number.value < lowest || number.value > highest) return std::nullopt;
  return static_cast<int>(number.value);
}

void apply(const Standard& standard, AssignmentForm& form) {
  form.operation = standard.operation;
  form.numbers = standard.numbers;
  if (standard.numbers == NumberChoice::level) form.level = static_cast<std::size_t>(standard.size) - 1;
  if (standard.numbers == NumberChoice::within)
    form.boxes[static_cast<std::size_t>(Box::within)] = std::to_string(standard.size);
  for (std::size_t table = 0; table < form.tables.size(); ++table) {
    form.tables[table] =
        standard.numbers == NumberChoice::tables && table > 0 && static_cast<int>(table) <= standard.size;
  }
  // The Trainer teaches facts, and these standards go past them.
  if (standard.numbers == NumberChoice::level || standard.size > 2 * largest_addend) form.trainer = false;
}

std::string listed_problems(AssignmentForm& form, const Words& words) {
  const std::vector<std::string_view> pieces = split(form.text(Box::problems), ",;\t\r\n");
  std::string list;
  if (pieces.empty() || pieces.size() > most_problems) {
    form.faults.push_back(words("Type from 1 to {0} problems, like 6x7, 435+146, 56/7.", most_problems));
    return list;
  }
  for (const std::string_view piece : pieces) {
    const auto parsed = parse_problem(piece);
    if (const auto* problem = std::get_if<Problem>(&parsed)) {
      list.append(list.empty() ? "" : ",").append(compact_text(*problem));
    } else {
      form.faults.push_back(problem_fault_text(words, piece, *std::get_if<ProblemFault>(&parsed)));
    }
  }
  return list;
}

void set_numbers(Link& link, AssignmentForm& form, const Words& words) {
  if (form.numbers == NumberChoice::problems) {
    link.set("problems", listed_problems(form, words));
    return;
  }
  link.set("op", operation_choices[form.operation]);
  if (form.numbers == NumberChoice::within) {
    const auto within = number_in(form.text(Box::within), smallest_within, largest_within);
    if (!within)
      form.faults.push_back(words("The largest number must be from {0} to {1}.", smallest_within, largest_within));
    link.set("within", std::to_string(within.value_or(0)));
  } else if (form.numbers == NumberChoice::tables) {
    std::string list;
    for (std::size_t table = 0; table < form.tables.size(); ++table) {
      if (form.tables[table]) list.append(list.empty() ? "" : ",").append(std::to_string(table));
    }
    if (list.empty()) form.faults.push_back(words("Choose at least one table."));
    if (list == "0" && operation_choices[form.operation] == "4")
      form.faults.push_back(words("Nothing can be divided by 0. Choose another table."));
    link.set("tables", list);
  } else if (!form.trainer) {
    link.set("level", form.level < 4 ? std::to_string(form.level + 1) : "to20");
  }
}

void make_link(AssignmentForm& form, std::string_view class_id, Shared& shared) {
  const Words& words = shared.words;
  Link link{.route = form.trainer ? "trainer" : "practice"};
  set_numbers(link, form, words);
  const std::optional<int> goal = number_in(form.text(Box::goal), 1, largest_goal);
  if (!goal) form.faults.push_back(words("The goal must be from 1 to {0} questions.", largest_goal));
  link.set("goal", std::to_string(goal.value_or(0)));
  if (const std::string limit = folded(form.text(Box::limit)); !trim(form.text(Box::limit)).empty()) {
    const std::optional<int> seconds = number_in(form.text(Box::limit), 0, longest_fluency_limit);
    if (!seconds && limit != "off")
      form.faults.push_back(
          words("The fluent seconds must be from 1 to {0}, or 0 for no limit.", longest_fluency_limit));
    link.set("limit", seconds.value_or(0) == 0 ? "off" : std::to_string(seconds.value_or(0)));
  }
  if (form.speak) link.set("speak", "1");
  if (name_fault(form.text(Box::title)) == NameFault::too_long)
    form.faults.push_back(words("A title can have {0} characters.", longest_name));
  if (!form.faults.empty()) return;

  const std::string title = clean_name(form.text(Box::title));
  const std::string id = new_id(shared.random).substr(0, 8);
  link.set("id", id);
  form.made = {id,
               title.empty() ? form.usual_title(words) : title,
               link_text(link).substr(1),
               goal.value_or(0),
               std::string(class_id),
               shared.now.unix_seconds};
  save_assignment(shared.roster, *form.made);
  shared.save_roster();
}

}  // namespace

void AssignmentForm::update(const Action& action, std::string_view class_id, Shared& shared) {
  // A second press must not set the same work twice.
  if (action.kind == Kind::make_link && made) return;
  made.reset();
  faults.clear();
  const bool edits_numbers = action.kind == Kind::edit && static_cast<Box>(action.number) == Box::within;
  if (edits_numbers || (action.kind >= Kind::choose_operation && action.kind <= Kind::switch_table)) standard.reset();
  switch (action.kind) {
    case Kind::edit:
      boxes[action.number] = action.text;
      break;
    case Kind::choose_standard:
      standard = action.number;
      apply(standards[action.number], *this);
      break;
    case Kind::choose_activity:
      trainer = action.number == 1;
      if (trainer && numbers == NumberChoice::problems) numbers = NumberChoice::level;
      if (standard && (numbers == NumberChoice::level || standards[*standard].size > 2 * largest_addend))
        standard.reset();
      break;
    case Kind::choose_operation:
      operation = action.number;
      break;
    case Kind::choose_numbers:
      numbers = static_cast<NumberChoice>(action.number);
      break;
    case Kind::choose_level:
      level = action.number;
      break;
    case Kind::switch_table:
      tables[action.number] = !tables[action.number];
      break;
    case Kind::switch_speech:
      speak = !speak;
      break;
    case Kind::make_link:
      make_link(*this, class_id, shared);
      break;
  }
}

std::string AssignmentForm::usual_title(const Words& words) const {
  if (standard) return words(standards[*standard].aim);
  return numbers == NumberChoice::problems ? words("My own problems") : operation_choice_name(words, operation);
}

std::string operation_choice_name(const Words& words, std::size_t choice) {
  constexpr std::array names{
      translatable("Addition"), translatable("Subtraction"),      translatable("Multiplication"),
      translatable("Division"), translatable("Add and subtract"), translatable("Multiply and divide"),
      translatable("Mix")};
  return words(names[choice]);
}

std::string full_link(const Shared& shared, const Assignment& assignment) {
  return std::string(shared.device.address).append("#").append(assignment.link);
}

}  // namespace tallystick
