#include "classroom/reports/skill_needs.h"

#include <utility>

#include "learning/skills/misconceptions.h"

namespace tallystick {
namespace {

constexpr int least_misses = 3;
// Twice that it could have shown and did not may be luck.
constexpr int chances_to_mend = 3;

}  // namespace

std::vector<Need> skill_needs(Sittings sittings, std::int64_t now) {
  std::vector<Need> needs;
  for (const RecurringMisconception& found :
       recurring_misconceptions(sittings, now, now - (days_of_evidence * seconds_a_day))) {
    if (found.skill == nullptr || found.count() < least_misses || 2 * found.count() < found.chances ||
        found.chances_since >= chances_to_mend)
      continue;
    needs.push_back({.kind = NeedKind::misconception,
                     .tries = found.chances,
                     .poor = found.count(),
                     .strength = static_cast<float>(found.count()),
                     .example = {.problem = no_problem, .skill = found.misses.front()},
                     .misconception = found.label});
  }
  return needs;
}

std::vector<Task> questions_for(const Need& need, std::size_t count) {
  const auto [skill, own_stage] = skill_of(need.example);
  std::vector<Task> tasks{{.skill_item = need.example.skill.item}};
  std::vector asked{need.example.skill.item};
  Random random(asked[0].size());
  constexpr int most_passed_over = 200;
  for (int passed_over = 0; tasks.size() < count;) {
    // A teacher's own question has no stage.
    Task task = draw_task(*skill, random, own_stage > 0 ? own_stage : random.between(1, skill->stages()), asked);
    const std::optional<SkillItem> item = SkillItem::read(task.skill_item);
    if (!(item && could_show(pose(*item), need.misconception)) && ++passed_over < most_passed_over) continue;
    asked.push_back(tasks.emplace_back(std::move(task)).question());
  }
  return tasks;
}

}  // namespace tallystick
