#include "screens/teacher/new_assignment/new_assignment.h"

#include "classroom/names.h"
#include "classroom/reports/check_report.h"
#include "classroom/reports/paper_report.h"
#include "classroom/roster/duplicates.h"
#include "core/drill.h"
#include "core/match.h"
#include "core/typed_number.h"
#include "core/utf8.h"
#include "learning/facts/facts.h"
#include "learning/skills/posing.h"
#include "screens/parts/question/forms.h"
#include "screens/parts/round/goal.h"
#include "screens/parts/skills/skill_words.h"
#include "screens/teacher/desk/wording.h"
#include "screens/teacher/new_assignment/own_questions.h"
#include "screens/teacher/output/sheets.h"

namespace tallystick {
namespace {

using Box = NewAssignment::Box;

// 0 for no limit.
std::optional<int> limit_in(std::string_view text, int longest) {
  return folded(text) == "off" ? 0 : number_in_range(text, 0, longest);
}

std::string limit_text(int seconds) { return seconds == 0 ? "off" : std::to_string(seconds); }

// The Trainer teaches facts, and the other standards go past them.
bool is_of_facts(const Standard& standard) {
  return standard.numbers != NumberChoice::level && standard.size <= 2 * largest_addend;
}

void apply(const Standard& standard, NewAssignment& form) {
  form.operation = standard.operation;
  form.numbers = standard.numbers;
  form.kind = 0;
  if (standard.numbers == NumberChoice::level) form.level = static_cast<std::size_t>(standard.size) - 1;
  if (standard.numbers == NumberChoice::within)
    form.boxes[static_cast<std::size_t>(Box::within)] = std::to_string(standard.size);
  for (std::size_t table = 0; table < form.tables.size(); ++table) {
    form.tables[table] =
        standard.numbers == NumberChoice::tables && table > 0 && static_cast<int>(table) <= standard.size;
  }
  if (!is_of_facts(standard)) {
    form.activity = SetActivity::practice;
  } else if (form.activity != SetActivity::check) {
    form.activity = SetActivity::trainer;
  }
}

void set_skills(Link& link, NewAssignment& form, const Words& words) {
  std::string list;
  for (const std::size_t skill : form.skills) append_item(list, all_skills()[skill]->id, ",");
  if (list.empty()) form.faults.push_back(words("Choose at least one skill."));
  link.set("skill", list);
  if (form.stage > 0) link.set("stage", std::to_string(form.stage));
}

void set_numbers(Link& link, NewAssignment& form, const Words& words) {
  if (form.numbers == NumberChoice::problems) {
    set_own_questions(link, form.text(Box::problems), form.asks("remainders"), words, form.faults);
    return;
  }
  if (form.is_englands_check()) return;
  link.set("op", operation_choices[form.operation]);
  if (form.numbers == NumberChoice::within) {
    const auto within = number_in_range(form.text(Box::within), smallest_within, largest_within);
    if (!within)
      form.faults.push_back(words("The largest number must be from {0} to {1}.", smallest_within, largest_within));
    link.set("within", std::to_string(within.value_or(0)));
  } else if (form.numbers == NumberChoice::tables) {
    std::string list;
    for (std::size_t table = 0; table < form.tables.size(); ++table) {
      if (form.tables[table]) append_item(list, std::to_string(table), ",");
    }
    if (list.empty()) form.faults.push_back(words("Choose at least one table."));
    if (list == "0" && operation_choices[form.operation] == "4")
      form.faults.push_back(words("Nothing can be divided by 0. Choose another table."));
    link.set("tables", list);
  } else if (form.activity == SetActivity::practice) {
    link.set("level", form.level < 4 ? std::to_string(form.level + 1) : "to20");
  }
}

bool divides(const NewAssignment& form) {
  return operation_choices[form.operation].find_first_of("45") != std::string_view::npos;
}

void set_questions(Link& link, NewAssignment& form, const Words& words) {
  if (form.activity == SetActivity::skills) return set_skills(link, form, words);
  if (!form.asks("bonds")) set_numbers(link, form, words);
  if (form.activity != SetActivity::practice) return;
  if (link.get("ask") && form.asks("missing"))
    form.faults.push_back(
        words("For these questions, set “Kind of question” to “Usual”, and type a ? where the missing number goes, as "
              "in 3/4 + ? = 1."));
  set_question_kind(link, form.kind);
  if (form.asks("bonds")) {
    const auto total = number_in_range(form.text(Box::bonds), smallest_bond, largest_bond);
    if (!total) form.faults.push_back(words("The total must be from {0} to {1}.", smallest_bond, largest_bond));
    link.set("bonds", std::to_string(total.value_or(0)));
  }
  if (form.asks("remainders") && form.numbers != NumberChoice::problems && !divides(form))
    form.faults.push_back(words("Remainders need division. Choose an operation that includes it."));
  if (form.regroups && form.may_regroup()) link.set("regroup", *form.regroups ? "1" : "0");
  if (form.in_columns) link.set("columns", "1");
}

// Only what differs from England's check goes into the link.
void set_check_terms(Link& link, NewAssignment& form, const Words& words) {
  if (!form.has_warm_up) link.set("warmup", "0");
  if (!form.shows_time_left) link.set("clock", "0");
  const std::optional<int> seconds = limit_in(form.text(Box::seconds), longest_check_seconds);
  if (!seconds) {
    form.faults.push_back(
        words("The seconds for each question must be from 1 to {0}, or 0 for no limit.", longest_check_seconds));
  }
  if (seconds != usual_check_seconds) link.set("seconds", limit_text(seconds.value_or(0)));
  const std::optional<int> pause = number_in_range(form.text(Box::pause), 0, longest_check_pause);
  if (form.waits_for_next) {
    link.set("pause", "off");
  } else if (!pause) {
    form.faults.push_back(words("The seconds between questions must be from 0 to {0}.", longest_check_pause));
  } else if (pause != usual_check_pause) {
    link.set("pause", std::to_string(*pause));
  }
}

// Gives the goal.
int set_goal(Link& link, NewAssignment& form, const Words& words) {
  const std::optional<int> goal = number_in_range(form.text(Box::goal), 1, largest_goal);
  if (!goal) form.faults.push_back(words("The goal must be from 1 to {0} questions.", largest_goal));
  link.set("goal", std::to_string(goal.value_or(0)));
  if (!trim(form.text(Box::limit)).empty() && form.activity != SetActivity::skills) {
    const std::optional<int> seconds = limit_in(form.text(Box::limit), longest_fluency_limit);
    if (!seconds)
      form.faults.push_back(
          words("The seconds that count as fluent must be from 1 to {0}, or 0 for no limit.", longest_fluency_limit));
    link.set("limit", limit_text(seconds.value_or(0)));
  }
  return goal.value_or(0);
}

void make_link(NewAssignment& form, Shared& shared) {
  const Words& words = shared.words;
  constexpr std::array<std::string_view, 5> routes{"practice", "trainer", check_route, "practice", paper_route};
  Link link{.route = std::string(routes[static_cast<std::size_t>(form.activity)])};
  if (form.activity != SetActivity::paper) set_questions(link, form, words);
  // A check has none, since it may be taken any number of times.
  int goal = 0;
  if (form.activity == SetActivity::check) {
    set_check_terms(link, form, words);
  } else if (form.activity == SetActivity::paper) {
    link.set("level", form.paper.text());
    link.set("seed", std::to_string(shared.random.between(1, 999'999)));
    goal = static_cast<int>(paper_questions(form.paper, Random()).size());
  } else {
    goal = set_goal(link, form, words);
  }
  if (form.speak) link.set("speak", "1");
  if (name_fault(form.text(Box::title)) == NameFault::too_long)
    form.faults.push_back(words("A title can have at most {0} characters.", longest_name));
  const bool asks_class = classes(shared.roster).size() > 1;
  if (asks_class && !form.class_id) form.faults.push_back(words("Choose the class that this assignment is for."));
  // With room for the id and the title.
  if (link_text(link).size() + (10 * longest_name) > longest_link)
    form.faults.push_back(words("This link is too long. A link can have {0} characters.", longest_link));
  if (!form.faults.empty()) return;

  std::string title = clean_name(form.text(Box::title));
  if (title.empty()) title = form.usual_title(words);
  const std::string id = new_id(shared.random).substr(0, 8);
  link.set("id", id);
  // Last, so that a link which is cut short loses only this.
  link.set("title", title);
  form.made = {id,
               title,
               link_text(link).substr(1),
               goal,
               asks_class ? form.class_id.value_or("") : desk_of(shared).class_id,
               shared.now.unix_seconds};
  const std::optional<Assignment> duplicate = duplicate_assignment(shared.roster, *form.made);
  form.was_set_before = duplicate.has_value();
  if (duplicate) form.made = duplicate;
  if (!form.made->is_set()) form.made->created = shared.now.unix_seconds;
  desk_of(shared).end_outcome();
  save_assignment(shared.roster, *form.made);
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
        form.activity = chosen.activity;
        if (form.activity != SetActivity::practice && form.numbers == NumberChoice::problems)
          form.numbers = NumberChoice::level;
        if (form.standard && (!is_of_facts(standards[*form.standard]) || form.activity >= SetActivity::skills))
          form.standard.reset();
      },
      [&](NewAssignment::ChooseNumbers chosen) { choose(form.numbers, chosen.numbers); },
      [&](NewAssignment::ChooseKind chosen) {
        choose(form.kind, chosen.kind);
        if (form.asks("remainders") && !divides(form)) form.operation = static_cast<std::size_t>(Operation::divide) - 1;
      },
      [&](NewAssignment::SwitchSkill switched) {
        if (form.skills.erase(switched.skill) == 0) form.skills.insert(switched.skill);
        if (form.stage > form.most_stages()) form.stage = 0;
      },
      [&](NewAssignment::ChooseStage chosen) { form.stage = chosen.stage; },
      [&](const NewAssignment::ChoosePaper& chosen) { form.paper = chosen.paper; },
      [&](NewAssignment::SwitchColumns) { form.in_columns = !form.in_columns; },
      [&](NewAssignment::ChooseRegrouping chosen) { form.regroups = chosen.regroups; },
      [&](NewAssignment::SwitchTimeLeft) { form.shows_time_left = !form.shows_time_left; },
      [&](NewAssignment::SwitchSpeech) { form.speak = !form.speak; },
      [&](NewAssignment::SwitchWarmUp) { form.has_warm_up = !form.has_warm_up; },
      [&](NewAssignment::SwitchWaiting) { form.waits_for_next = !form.waits_for_next; },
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
      [&](PrintPaper) {
        if (made) shared.ask(assignment_sheet(shared, *made));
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

bool NewAssignment::asks(std::string_view parameter) const {
  return activity == SetActivity::practice && question_kinds[kind].parameter == parameter;
}

bool NewAssignment::may_regroup() const {
  if (activity != SetActivity::practice || asks("bonds") || numbers == NumberChoice::problems) return false;
  Drill drill{.operations = {}, .level = static_cast<Level>(level + 1)};
  for (const Operation sum : {Operation::add, Operation::subtract}) {
    if (operation_choices[operation].find_first_of(std::to_string(static_cast<int>(sum)) + "5") !=
        std::string_view::npos)
      drill.operations.push_back(sum);
  }
  if (numbers == NumberChoice::within)
    drill.within = number_in_range(text(Box::within), smallest_within, largest_within);
  for (std::size_t table = 0; numbers == NumberChoice::tables && table < tables.size(); ++table) {
    if (tables[table]) drill.tables.push_back(static_cast<int>(table));
  }
  return can_regroup(drill);
}

std::size_t NewAssignment::most_stages() const {
  int most = 0;
  for (const std::size_t skill : skills) most = std::max(most, all_skills()[skill]->stages());
  return static_cast<std::size_t>(most);
}

std::string NewAssignment::usual_title(const Words& words) const {
  if (activity == SetActivity::paper)
    return words("{0}: {1}", words("Arithmetic paper"), level_name(words, paper.level.value_or(0), paper.by_year));
  if (activity == SetActivity::skills)
    return skills.size() == 1 ? words(all_skills()[*skills.begin()]->name) : words("Skills");
  if (activity == SetActivity::practice && kind > 0) return words(question_kinds[kind].name);
  if (activity == SetActivity::check && !standard) return words("Tables Check");
  if (standard) return words(standards[*standard].aim);
  return numbers == NumberChoice::problems ? words("My own problems") : operation_choice_name(words, operation);
}

}  // namespace tallystick
