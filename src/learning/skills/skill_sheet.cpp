#include "learning/skills/skill_sheet.h"

#include <algorithm>

namespace tallystick {
namespace {

void add_question(std::vector<Task>& sheet, const Skill& skill, int stage, Random& random) {
  constexpr int most_draws = 30;
  const auto is_asked = [&](const Expression& question) {
    return std::ranges::any_of(
        sheet, [&](const Task& task) { return task.skill_item.ends_with(":" + question.compact_text()); });
  };
  SkillItem item = draw_item(skill, random, stage);
  for (int draws = 1; draws < most_draws && is_asked(item.question); ++draws) item = draw_item(skill, random, stage);
  sheet.push_back({.skill_item = item.text()});
}

}  // namespace

std::vector<Task> sheet_of(const SkillChoice& choice, Random& random) {
  std::vector<Task> sheet = choice.list;
  for (std::size_t i = 0; choice.list.empty() && !choice.skills.empty() && i < skill_sheet_length; ++i) {
    const Skill& skill = *choice.skills[i % choice.skills.size()];
    const int rising = 1 + (static_cast<int>(i) * skill.stages / static_cast<int>(skill_sheet_length));
    add_question(sheet, skill, std::min(choice.stage.value_or(rising), skill.stages), random);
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
