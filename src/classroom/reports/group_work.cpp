#include "classroom/reports/group_work.h"

#include <algorithm>

#include "classroom/order.h"
#include "classroom/reports/skill_needs.h"
#include "classroom/reports/worksheet.h"
#include "learning/path/path.h"
#include "learning/skills/skill_sheet.h"

namespace tallystick {
namespace {

constexpr std::size_t examples_a_lesson = 3;
constexpr std::size_t most_practised = 10;

// Those who were away begin at the lowest of their steps.
int step_to_teach(const ClassReport& report, const SmallGroup& group, const std::vector<Problem>& problems) {
  if (!problems.empty()) return step_of(as_fact(problems.front()).value_or(Fact()));
  const bool is_adding = is_additive(main_operation(report));
  int lowest = path_length;
  for (const SmallGroup::Member& member : group.members) {
    const std::optional<int> step = working_step(report, report.pupils[member.position]);
    lowest = std::min(lowest, step.value_or(step_of({is_adding ? Operation::add : Operation::multiply, 3, 4})));
  }
  return lowest;
}

}  // namespace

std::vector<Problem> practice_problems(const ClassReport& report, const SmallGroup& group) {
  const Need& need = group.need();
  std::vector<Problem> problems = group.problems();
  problems.resize(std::min(problems.size(), most_practised));
  if (!problems.empty() && is_long_problem(problems.front())) {
    Random random(problems.size());
    const bool has_cause = need.kind == NeedKind::faulty_procedure;
    add_similar(problems, std::vector(problems), most_practised, has_cause ? std::optional(need.cause) : std::nullopt,
                random);
    return problems;
  }
  const auto add = [&](const Fact& fact) {
    if (problems.size() < most_practised && fact.exists() && std::ranges::count(problems, fact.problem()) == 0)
      problems.push_back(fact.problem());
  };
  if (need.kind == NeedKind::weak_table) {
    for (int other = default_largest_factor - 1; other > 1; --other) add({need.operation, other, need.table});
  } else {
    // A step's hardest facts are its last.
    const std::span<const Fact> facts = step_facts(step_to_teach(report, group, problems));
    std::for_each(facts.rbegin(), facts.rend(), add);
  }
  return problems;
}

FactLesson group_lesson(const Fact& fact) {
  const std::vector<FactLesson> lessons = lessons_for(fact);
  const auto found = std::ranges::find_if(
      lessons, [](const FactLesson& lesson) { return !lesson.is_counting() && lesson.method != Method::turn_round; });
  return found == lessons.end() ? lessons.front() : *found;
}

std::vector<Task> lesson_examples(const ClassReport& report, const SmallGroup& group) {
  if (group.need().kind == NeedKind::misconception) return questions_for(group.need(), examples_a_lesson);
  std::vector<Problem> problems = practice_problems(report, group);
  std::vector<Fact> seen;
  // Last go those that repeat an earlier one's family, and before them those that build on no other fact.
  sort_by(problems, [&](const Problem& problem) {
    const std::optional<Fact> fact = as_fact(problem);
    if (!fact) return SortKey{};
    const bool repeats = std::ranges::any_of(seen, [&](const Fact& other) { return same_family(*fact, other); });
    seen.push_back(*fact);
    return SortKey{repeats ? 2 : static_cast<int>(group_lesson(*fact).builds_on.empty()), {}};
  });
  std::vector<Task> examples;
  for (std::size_t i = 0; i < examples_a_lesson; ++i) examples.push_back({problems[i < problems.size() ? i : 0]});
  return examples;
}

std::vector<PupilReport> focused_on(const ClassReport& report, const SmallGroup& group) {
  std::vector<PupilReport> focused;
  for (const SmallGroup::Member& member : group.members) {
    PupilReport& pupil = focused.emplace_back(report.pupils[member.position]);
    if (member.need.kind == NeedKind::misconception)
      pupil.set_questions = questions_for(member.need, skill_sheet_length);
    if (member.need.kind == NeedKind::absence || member.need.kind == NeedKind::misconception) continue;
    pupil.trouble = practice_problems(report, {{member}});
    pupil.long_problems.clear();
    pupil.recent_skill_questions = 0;
  }
  return focused;
}

}  // namespace tallystick
