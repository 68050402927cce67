#include "screens/teacher/new_assignment/new_assignment.h"

#include "app/links/link_values.h"
#include "classroom/names.h"
#include "classroom/roster/twins.h"
#include "core/drill.h"
#include "core/match.h"
#include "core/typed_number.h"
#include "core/utf8.h"
#include "learning/facts/facts.h"
#include "screens/parts/goal.h"
#include "screens/teacher/desk/wording.h"

namespace tallystick {
namespace {

using Box = NewAssignment::Box;

// So that the link stays short enough for any classroom site.
constexpr std::size_t most_problems = 200;

std::optional<int> number_in(std::string_view text, int lowest, int highest) {
  const TypedNumber number = parse_typed_number(text);
  if (number.fault || number.value < lowest || number.value > highest) return std::nullopt;
  return static_cast<int>(number.value);
}

// The Trainer teaches facts, and the other standards go past them.
bool is_of_facts(const Standard& standard) {
  return standard.numbers != NumberChoice::level && standard.size <= 2 * largest_addend;
}

void apply(const Standard& standard, NewAssignment& form) {
  form.operation = standard.operation;
  form.numbers = standard.numbers;
  if (standard.numbers == NumberChoice::level) form.level = static_cast<std::size_t>(standard.size) - 1;
  if (standard.numbers == NumberChoice::within)
    form.boxes[static_cast<std::size_t>(Box::within)] = std::to_string(standard.size);
  for (std::size_t table = 0; table < form.tables.size(); ++table) {
    form.tables[table] =
        standard.numbers == NumberChoice::tables && table > 0 && static_cast<int>(table) <= standard.size;
  }
  if (!is_of_facts(standard)) form.trainer = false;
}

std::string listed_problems(NewAssignment& form, const Words& words) {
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

void set_numbers(Link& link, NewAssignment& form, const Words& words) {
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

void make_link(NewAssignment& form, Shared& shared) {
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
  const bool asks_class = classes(shared.roster).size() > 1;
  if (asks_class && !form.class_id) form.faults.push_back(words("Choose the class that it is for."));
  if (!form.faults.empty()) return;

  const std::string title = clean_name(form.text(Box::title));
  const std::string id = new_id(shared.random).substr(0, 8);
  link.set("id", id);
  form.made = {id,
               title.empty() ? form.usual_title(words) : title,
               link_text(link).substr(1),
               goal.value_or(0),
               asks_class ? form.class_id.value_or("") : desk_of(shared).class_id,
               shared.now.unix_seconds};
  const std::optional<Assignment> twin = twin_assignment(shared.roster, *form.made);
  form.was_set_before = twin.has_value();
  if (twin) form.made = twin;
  save_assignment(shared.roster, *form.made);
  shared.save_roster();
}

void change(NewAssignment& form, const NewAssignment::Change& change) {
  // A standard stays chosen only while the numbers are its own.
  const auto choose = [&](auto& setting, auto value) {
    setting = value;
    form.standard.reset();
  };
  match(
      change,
      [&](const NewAssignment::Edit& edit) {
        form.boxes[static_cast<std::size_t>(edit.box)] = edit.text;
        if (edit.box == Box::within) form.standard.reset();
      },
      [&](NewAssignment::ChooseStandard chosen) {
        form.standard = chosen.standard;
        apply(standards[chosen.standard], form);
      },
      [&](NewAssignment::ChooseOperation chosen) { choose(form.operation, chosen.choice); },
      [&](NewAssignment::ChooseLevel chosen) { choose(form.level, chosen.level); },
      [&](NewAssignment::SwitchTable switched) { choose(form.tables[switched.table], !form.tables[switched.table]); },
      [&](NewAssignment::ChooseActivity chosen) {
        form.trainer = chosen.trainer;
        if (form.trainer && form.numbers == NumberChoice::problems) form.numbers = NumberChoice::level;
        if (form.standard && !is_of_facts(standards[*form.standard])) form.standard.reset();
      },
      [&](NewAssignment::ChooseNumbers chosen) { choose(form.numbers, chosen.numbers); },
      [&](NewAssignment::SwitchSpeech) { form.speak = !form.speak; },
      [&](const NewAssignment::ChooseClass& chosen) { form.class_id = chosen.id; });
}

}  // namespace

void NewAssignment::update(const Action& action, Shared& shared) {
  match(
      action, [&](const Desk::Action& common) { desk_of(shared).update(common, shared); },
      [&](const Change& changed) {
        made.reset();
        faults.clear();
        change(*this, changed);
      },
      [&](MakeLink) {
        faults.clear();
        if (!made) make_link(*this, shared);
      });
}

void NewAssignment::receive(const Event& event, Shared& /*shared*/) {
  if (!std::holds_alternative<event::PageOpened>(event)) return;
  made.reset();
  class_id.reset();
}

std::string NewAssignment::usual_title(const Words& words) const {
  if (standard) return words(standards[*standard].aim);
  return numbers == NumberChoice::problems ? words("My own problems") : operation_choice_name(words, operation);
}

}  // namespace tallystick
