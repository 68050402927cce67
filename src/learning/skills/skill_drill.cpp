#include "learning/skills/skill_drill.h"

#include <algorithm>
#include <utility>

namespace tallystick {

std::string SkillChoice::keys() const {
  std::string wanted;
  for (const Skill* skill : skills) wanted += skill->keys;
  for (const Task& task : list) {
    const std::optional<SkillItem> item = SkillItem::read(task.skill_item);
    if (!item) continue;
    const Skill* skill = find_skill(item->skill);
    wanted += skill != nullptr ? skill->keys : "/ .-";
    // A teacher's question may go further than the skill's own do.
    const Number answer = pose(*item).answer;
    wanted += answer.has_bar() ? "/ " : (answer.is_decimal() ? "." : "");
  }
  std::string all = "/ .-";
  std::erase_if(all, [&](char key) { return wanted.find(key) == std::string::npos; });
  return all;
}

std::optional<Task> task_of(const OwnQuestion& question) {
  if (const auto* problem = std::get_if<Problem>(&question)) return Task{*problem};
  const auto* item = std::get_if<SkillItem>(&question);
  return item != nullptr ? std::optional(Task{.skill_item = item->text()}) : std::nullopt;
}

SkillDrill::SkillDrill(SkillChoice chosen, Random random, bool teaches)
    : choice(std::move(chosen)), keys(choice.keys()), first_random_(random), teaches_(teaches) {}

void SkillDrill::begin(int finished, std::string_view left, Sittings sittings, std::int64_t now) {
  standings_ = Standings(sittings, now);
  random_ = first_random_;
  latest_.clear();
  left_.clear();
  for (asked_ = 0; std::cmp_less(asked_, finished);) next(now);
  left_ = left;
}

std::optional<Task> SkillDrill::next(std::int64_t /*now*/) {
  const std::size_t turn = asked_++;
  if (!choice.list.empty()) return choice.list[turn % choice.list.size()];
  skill = choice.skills[turn % choice.skills.size()];
  const SkillStanding& standing = standings_.of(*skill);
  is_finished = standing.is_finished() && !choice.stage;
  stage = is_finished ? random_.between(1, skill->stages())
                      : std::min(choice.stage.value_or(standing.stage()), skill->stages());

  Task task = draw_task(*skill, random_, stage, latest_);
  keep_latest(latest_, task);
  if (SkillItem::read(left_)) task = {.skill_item = left_};
  if (const std::optional<Problem> problem = read_compact_text(left_))
    task = {.problem = *problem, .opens_grid = task.opens_grid};
  left_.clear();
  task.is_taught = teaches_ && !is_finished && !standing.of(stage).is_met();
  return task;
}

}  // namespace tallystick
