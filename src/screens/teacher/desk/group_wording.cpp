#include "screens/teacher/desk/group_wording.h"

#include <algorithm>
#include <array>

#include "app/words/maths_words.h"
#include "classroom/reports/group_work.h"
#include "classroom/reports/worksheet.h"
#include "classroom/roster/same_child.h"
#include "classroom/term/link_making.h"
#include "core/link.h"
#include "learning/path/path.h"
#include "screens/parts/lesson/step_words.h"
#include "screens/parts/question/question.h"
#include "screens/parts/skills/skill_words.h"
#include "screens/teacher/desk/wording.h"
#include "ui/pictures/emblem.h"

namespace tallystick {
namespace {

constexpr std::size_t most_named = 15;

std::string numbers_text(const std::vector<int>& numbers, std::string_view before, std::string_view between) {
  std::string list;
  for (const int number : numbers) append_item(list, std::string(before) + std::to_string(number), between);
  return list;
}

std::string causes_text(const Words& words, const SmallGroup& group) {
  std::string list;
  Causes named;
  for (const SmallGroup::Member& member : group.members) {
    if (!named.has(member.need.cause)) append_item(list, cause_name(words, member.need.cause));
    named.add(member.need.cause);
  }
  return list;
}

std::string example_text(const Words& words, const Answer& example, std::string_view name) {
  // TRANSLATORS: A pupil's name, and a question with their wrong answer.
  if (example.is_of_skill()) return words("Here is an example from {0}: {1}", name, try_text(words, example.skill));
  const std::string problem = display_text(example.problem);
  // TRANSLATORS: A problem, and a pupil's name.
  if (example.blank) return words("For {0}, {1} gave no answer.", problem, name);
  if (!example.is_right()) {
    std::string response = std::to_string(example.response);
    if (example.remainder != 0) response += " r " + std::to_string(example.remainder);
    // TRANSLATORS: A problem, a pupil's name, and their wrong answer.
    return words("For {0}, {1} answered {2}.", problem, name, response);
  }
  // TRANSLATORS: A problem, and a pupil's name.
  if (example.support != Support::none) return words("For {0}, {1} needed help.", problem, name);
  const int seconds = std::max(1, (example.milliseconds + 500) / 1000);
  // TRANSLATORS: {1} is a problem, and {2} a pupil's name.
  return words.plural("For {1}, {2} took {0} second.", "For {1}, {2} took {0} seconds.", seconds, problem, name);
}

// The Trainer's parameters for the steps that these facts are in.
void choose_facts(Link& link, const std::vector<Problem>& problems, std::vector<int> tables) {
  std::vector<int> operations;
  int within = 0;
  const bool has_tables = !tables.empty();
  const auto add = [](std::vector<int>& numbers, int number) {
    if (std::ranges::count(numbers, number) == 0) numbers.insert(std::ranges::upper_bound(numbers, number), number);
  };
  for (const Problem& problem : problems) {
    add(operations, static_cast<int>(problem.operation));
    const Fact fact = as_fact(problem).value_or(Fact());
    const PathStep& step = path_step(step_of(fact));
    if (is_additive(fact.operation)) {
      within = std::max(within, step.up_to);
    } else if (!has_tables) {
      const bool by_first = fact.operation == Operation::multiply && std::ranges::count(step.tables, fact.first) > 0;
      add(tables, by_first ? fact.first : fact.second);
    }
  }
  link.set("op", numbers_text(operations, "", ","));
  if (tables.empty()) {
    link.set("within", std::to_string(within));
  } else {
    link.set("tables", numbers_text(tables, "", ","));
  }
}

}  // namespace

std::string needs_help_name(const Words& words, NeedsHelp needs_help) {
  // TRANSLATORS: Whether a pupil needs help. The last: too little work has come in.
  constexpr std::array names{translatable("No"), translatable("Yes"), translatable("Too little to say")};
  return words(names[static_cast<std::size_t>(needs_help)]);
}

std::string group_title(const Words& words, const SmallGroup& group) {
  const Need& need = group.need();
  const std::vector<int> tables = group.tables();
  const std::string operation = operation_name(words, need.operation);
  // TRANSLATORS: What a group of pupils does, in place of knowing the answer.
  constexpr std::array counting{translatable("Counting to add"), translatable("Counting to take away"),
                                translatable("Counting to multiply"), translatable("Counting to divide")};
  switch (need.kind) {
    case NeedKind::counting:
      // TRANSLATORS: {0} is a list such as "+ 8, + 9".
      return tables.empty() ? words(counting[static_cast<std::size_t>(need.operation) - 1])
                            : words("Counting on for {0}", numbers_text(tables, "+\u00A0", ", "));
    case NeedKind::missed_facts:
      // TRANSLATORS: {0} is an operation, or a list such as "+ 8, + 9".
      return words("{0}: facts that do not stick", tables.empty() ? operation : numbers_text(tables, "+\u00A0", ", "));
    case NeedKind::weak_table:
      return words.plural("The {1} times table", "The {1} times tables", std::ssize(tables),
                          numbers_text(tables, "", ", "));
    case NeedKind::faulty_procedure:
      return causes_text(words, group);
    case NeedKind::written_method:
      // TRANSLATORS: {0} is an operation.
      return words("{0} with larger numbers", operation);
    case NeedKind::no_growth:
      return words("No growth in fluent facts");
    case NeedKind::misconception:
      return words("{0}: {1}", words(skill_of(need.example).skill->name), words(need.misconception));
    case NeedKind::guessing:
      return words("Guessing");
    case NeedKind::absence:
      break;
  }
  return words("Little or no work this week");
}

std::string numbered_title(const Words& words, const std::vector<SmallGroup>& groups, std::size_t number) {
  return words("{0}: {1}", number, group_title(words, groups[number - 1]));
}

std::string evidence_summary(const Words& words, const SmallGroup& group) {
  const Need& need = group.need();
  if (need.kind == NeedKind::absence) {
    if (group.members.size() == 1)
      return words.plural("Practised on {1} of {0} day.", "Practised on {1} of {0} days.", need.tries,
                          need.tries - need.poor);
    return words.plural("Each practised on fewer than {1} of {0} day.", "Each practised on fewer than {1} of {0} days.",
                        need.tries, (need.tries + 1) / 2);
  }
  int poor = 0;
  int tries = 0;
  for (const SmallGroup::Member& member : group.members) {
    poor += member.need.poor;
    tries += member.need.tries;
  }
  if (need.kind == NeedKind::misconception) return words("Made this mistake in {0} of {1} questions.", poor, tries);
  if (need.kind == NeedKind::guessing) return words("Guessed at {0} of {1} questions.", poor, tries);
  if (need.kind == NeedKind::counting) return words("{0} of {1} right answers were slow.", poor, tries);
  return is_long_problem(need.example.problem) ? words("Wrong on {0} of {1} questions.", poor, tries)
                                               : words("Wrong or slow on {0} of {1} questions.", poor, tries);
}

std::string evidence_text(const Words& words, const ClassReport& report, const SmallGroup& group) {
  const SmallGroup::Member& first = group.members.front();
  if (first.need.kind == NeedKind::absence) return evidence_summary(words, group);
  return evidence_summary(words, group) + ' ' +
         example_text(words, first.need.example, report.pupils[first.position].pupil.name);
}

std::string need_text(const Words& words, const ClassReport& report, const std::vector<SmallGroup>& groups,
                      std::size_t position) {
  if (report.pupils[position].needs.empty()) return {};
  SmallGroup alone{{{position, report.pupils[position].needs.front()}}};
  for (const SmallGroup& group : groups) {
    const auto own = std::ranges::find(group.members, position, &SmallGroup::Member::position);
    if (own != group.members.end()) alone.members = {*own};
  }
  return group_title(words, alone) + ". " + evidence_text(words, report, alone);
}

std::vector<std::string> lesson_script(const Words& words, const ClassReport& report, const SmallGroup& group) {
  if (const Need& need = group.need(); need.kind == NeedKind::misconception) {
    return {words("1 minute: write this on the board, without saying whose it is: {0}. Ask the children whether it can "
                  "be right, and have them check.",
                  try_text(words, need.example.skill)),
            words("2 minutes: project the first example. Ask the children what its picture shows, and then go through "
                  "the steps."),
            words("1 minute: in pairs, the children explain the second example to each other."),
            words("1 minute: each child does the third example alone.")};
  }
  const std::vector<Task> examples = lesson_examples(report, group);
  const std::string first = display_text(examples[0].problem);
  const bool is_long = is_long_problem(examples[0].problem);
  std::string opening = words("1 minute: ask the children how they work out {0}, and listen.", first);
  if (const Answer& shown = group.need().example; group.need().kind == NeedKind::absence) {
    opening =
        words("1 minute: ask the children what stopped them practising, and agree on a time to practise each day.");
  } else if (group.need().kind == NeedKind::guessing) {
    opening = words(
        "1 minute: ask the children why they guess. Explain that the “Show me” button helps, and that guessing earns "
        "no stars.");
  } else if (is_long && !shown.is_right()) {
    opening = words(
        "1 minute: write this on the board, without saying whose it is: {0}. Ask the children whether it can be right, "
        "and have them check.",
        answer_text(shown));
  }
  return {
      opening,
      is_long
          ? words("2 minutes: project the steps of {0}. The children write down each step, and say why it is needed.",
                  first)
          : words("2 minutes: project the picture of {0}. The children build the picture with counters, and say each "
                  "step aloud.",
                  first),
      words("1 minute: in pairs, the children explain {0} and {1} to each other.", display_text(examples[1].problem),
            display_text(examples[2].problem)),
      words("1 minute: hide the picture, and ask each child one of the three questions.")};
}

std::string group_link(const ClassReport& report, const SmallGroup& group, const ClassLink& class_link) {
  const NeedKind kind = group.need().kind;
  Link link{"trainer"};
  if (kind == NeedKind::absence || kind == NeedKind::no_growth || kind == NeedKind::guessing) {
    link.set("path", "1");
  } else if (kind == NeedKind::misconception) {
    const auto [skill, stage] = skill_of(group.need().example);
    link = {"practice", {{"skill", std::string(skill->id)}, {"goal", "10"}}};
    if (stage > 0) link.set("stage", std::to_string(stage));
  } else if (kind == NeedKind::faulty_procedure || kind == NeedKind::written_method) {
    std::string list;
    const std::vector<Problem> problems = practice_problems(report, group);
    for (const Problem& problem : problems) append_item(list, compact_text(problem), ",");
    // With a goal it has a start card and an end, where the work can be handed in.
    link = {"practice", {{"problems", list}, {"goal", std::to_string(problems.size())}}};
  } else {
    choose_facts(link, practice_problems(report, group), group.tables());
  }
  put_class_link(link, class_link);
  return link_text(link);
}

std::vector<std::string> brief_names(const Words& words, const ClassReport& report) {
  std::vector<Pupil> listed;
  for (const PupilReport& one : report.pupils) listed.push_back(one.pupil);
  std::vector<std::string> names = short_names(listed);
  for (const Pupil& namesake : namesakes_among(listed)) {
    std::string& name = names[static_cast<std::size_t>(std::ranges::find(listed, namesake) - listed.begin())];
    name = words("{0} ({1})", name, emblem_drawing_name(words, namesake.emblem));
  }
  return names;
}

std::string members_text(const Words& words, const std::vector<std::string>& names, const SmallGroup& group) {
  std::vector<std::string> members;
  members.reserve(group.members.size());
  for (const auto& member : group.members) members.push_back(names[member.position]);
  return list_text(words, members, most_named);
}

std::string days_text(const Words& words, const ClassReport& report) {
  const std::int64_t first_day = report.now - (static_cast<std::int64_t>(days_a_week - 1) * seconds_a_day);
  return date_text(words, report, first_day) + " – " + date_text(words, report, report.now);
}

std::string week_text(const Words& words, const ClassReport& report) {
  return days_text(words, report) + ". " + practised_text(words, report);
}

std::vector<std::size_t> days_to_show(const ClassReport& report) {
  std::bitset<days_a_week> used;
  for (const PupilReport& pupil : report.pupils) used |= pupil.days;
  std::vector<std::size_t> days;
  for (std::size_t day = 0; day < days_a_week; ++day) {
    if (used[day] || report.weekday(day) < saturday) days.push_back(day);
  }
  return days;
}

std::string day_name(const Words& words, const ClassReport& report, std::size_t day) {
  // TRANSLATORS: Days of the week, short.
  constexpr std::array names{translatable("Mon"), translatable("Tue"), translatable("Wed"), translatable("Thu"),
                             translatable("Fri"), translatable("Sat"), translatable("Sun")};
  return words(names[report.weekday(day)]);
}

std::string gain_text(const PupilReport& pupil) {
  if (pupil.days.none()) return "–";
  const char* mark = pupil.is_untimed ? "*" : "";
  if (pupil.gain < 0) return "−" + std::to_string(-pupil.gain) + mark;
  return (pupil.gain > 0 ? "+" : "") + std::to_string(pupil.gain) + mark;
}

std::string steps_text(const Words& words, const ClassReport& report) {
  std::string list;
  for (int step = 1; step <= path_length; ++step) {
    if (std::ranges::none_of(report.pupils, [&](const PupilReport& pupil) { return pupil.step == step; })) continue;
    // TRANSLATORS: A step of the path: its number and its name.
    append_item(list, words("Step {0}: {1}.", step, step_name(words, step)), " ");
  }
  return list;
}

std::vector<std::string> news_lines(const Words& words, const ClassReport& report,
                                    const std::vector<SmallGroup>& groups) {
  const std::vector<std::size_t> numbers = group_numbers(report, groups);
  const std::vector<std::string> names = brief_names(words, report);
  std::vector<std::string> finished;
  std::vector<std::string> staying;
  std::vector<std::string> stuck;
  std::vector<std::string> guessing;
  std::vector<std::string> missing;
  std::vector<std::string> clocks;
  for (std::size_t position = 0; position < names.size(); ++position) {
    if (report.pupils[position].has_finished_plan) finished.push_back(names[position]);
    if (report.pupils[position].is_long_on_step) staying.push_back(names[position]);
    if (report.pupils[position].attendance == Attendance::not_handed_in) missing.push_back(names[position]);
    for (const SkillStanding& standing : report.pupils[position].skills) {
      if (standing.is_stuck(report.now))
        stuck.push_back(words("{0} ({1})", names[position], words(standing.skill->name)));
    }
    if (report.pupils[position].doubtful_date != 0) clocks.push_back(names[position]);
    const std::vector<Need>& needs = report.pupils[position].needs;
    if (numbers[position] == 0 && !needs.empty() && needs.front().kind == NeedKind::guessing)
      guessing.push_back(names[position]);
  }
  std::vector<std::string> lines;
  if (!missing.empty())
    lines.push_back(words("{0}: {1}", attendance_name(words, Attendance::not_handed_in),
                          list_text(words, missing, 2 * most_named)));
  // TRANSLATORS: {0} is a list of pupils.
  if (!clocks.empty())
    lines.push_back(words("These pupils handed in an old file or code, or their device's clock is behind: {0}",
                          list_text(words, clocks, most_named)));
  // TRANSLATORS: {0} is a list of pupils.
  if (!guessing.empty()) lines.push_back(words("Guessing: {0}", list_text(words, guessing, most_named)));
  // TRANSLATORS: {0} is a list of pupils.
  if (!finished.empty()) lines.push_back(words("Finished the plan: {0}", list_text(words, finished, most_named)));
  // TRANSLATORS: {0} is a list of pupils.
  if (!staying.empty())
    lines.push_back(words("Stuck on the same step for three weeks: {0}", list_text(words, staying, most_named)));
  // TRANSLATORS: {0} is a list of pupils, each with a skill.
  if (!stuck.empty())
    lines.push_back(
        words("Stuck on the same stage of a skill for two weeks: {0}", list_text(words, stuck, 2 * most_named)));
  return lines;
}

std::string group_mark(const PupilReport& pupil, std::size_t number) {
  if (number > 0) return std::to_string(number);
  if (pupil.needs_help == NeedsHelp::no) return {};
  return pupil.needs_help == NeedsHelp::yes ? "!" : "?";
}

std::string marks_key_text(const Words& words, const ClassReport& report) {
  std::string key = words(
      "“Gain” is the facts that the child learned in these 7 days, and did not know already. “!” marks a child who "
      "needs help. “?” marks a child with too little work to tell.");
  if (std::ranges::any_of(report.pupils, &PupilReport::is_untimed))
    key +=
        ' ' + words("“*” marks a child who is not timed, so their gain counts facts that they get right at any speed.");
  if (std::ranges::any_of(report.pupils, [](const PupilReport& pupil) { return pupil.unknown_days.any(); }))
    key +=
        ' ' +
        words("A line through a day means that the child has not handed in for that day, so they may have practised.");
  return key;
}

}  // namespace tallystick
