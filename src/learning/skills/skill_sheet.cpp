#include "learning/skills/skill_sheet.h"

#include <algorithm>

namespace tallystick {
namespace {

void add_question(std::vector<Task>& sheet, const Skill& skill, int stage, Random& random) {
  std::vector<std::string> asked;
  for (const Task& task : sheet) asked.push_back(task.question());
  sheet.push_back(draw_task(skill, random, stage, asked));
}

}  // namespace

std::vector<Task> sheet_of(const SkillChoice& choice, Random& random) {
  std::vector<Task> sheet = choice.list;
  for (std::size_t i = 0; choice.list.empty() && !choice.skills.empty() && i < skill_sheet_length; ++i) {
    const Skill& skill = *choice.skills[i % choice.skills.size()];
    const int rising = 1 + (static_cast<int>(i) * skill.stages() / static_cast<int>(skill_sheet_length));
    add_question(sheet, skill, std::min(choice.stage.value_or(rising), skill.stages()), random);
  }
  return sheet;
}

std::vector<Task> sheet_of(std::span<const SkillStanding> met, Random& random) {
  constexpr std::size_t most_skills = 3;
  std::vector<Task> sheet;
  for (std::size_t i = 0; i < skill_sheet_length; ++i) {
    const SkillStanding& standing = met[i % std::min(met.size(), most_skills)];
    add_question(sheet, *standing.skill,
                 standing.is_finished() ? random.between(1, standing.stage()) : standing.stage(), random);
  }
  return sheet;
}

}  // namespace tallystick
