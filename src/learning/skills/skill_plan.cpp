#include "learning/skills/skill_plan.h"

#include <algorithm>

#include "core/take_until.h"
#include "core/typed_number.h"
#include "learning/skills/item.h"

namespace tallystick {
namespace {

constexpr int most_percent = 90;
constexpr float least_share = 0.05F;
constexpr float most_share = 0.7F;
// The share grows between these two, which are of the facts up to the child's level.
constexpr float lacking = 0.85F;
constexpr float fluent = 0.97F;
constexpr float known_strength = 0.7F;
// Placement needs about so many questions, and so this much of the first days.
constexpr int placing_questions = 10;
constexpr float placing_share = 0.25F;
constexpr float pinned_share = 0.4F;

// With no level, nobody has said which country's it is, so it is the earlier.
int level_of_step(int step, const SkillPlan& plan) {
  const PathStep& taught = path_step(step);
  return plan.level ? taught.level(plan.by_year) : std::min(taught.level(true), taught.level(false));
}

}  // namespace

std::string SkillPlan::text() const {
  std::string all = level ? (by_year ? "y" : "g") + std::to_string(*level + (by_year ? 1 : 0)) : "";
  all += "." + (percent ? std::to_string(*percent) : "") + "." + pinned;
  return all.substr(0, all.find_last_not_of('.') + 1);
}

SkillPlan SkillPlan::read(std::string_view text) {
  SkillPlan plan;
  const std::string_view level = take_until(text, '.');
  const int first = level.starts_with('y') ? 1 : 0;
  if (const auto number = first == 1 || level.starts_with('g')
                              ? number_in_range(level.substr(1), first, first + last_planned_level)
                              : std::nullopt)
    plan = {*number - first, first == 1};
  plan.percent = number_in_range(take_until(text, '.'), 0, most_percent);
  const std::string_view id = take_until(text, '.');
  if (id.size() <= longest_skill_id && id.find_first_not_of(skill_id_letters) == std::string_view::npos)
    plan.pinned = id;
  return plan;
}

int SkillPlan::level_at(const Path& path, const PathPlace& place) const {
  // The last step stands for every level from its own up.
  return level.value_or(level_of_step(path.last < path_length ? path.last : place.step, *this));
}

float SkillPlan::share(const Path& path, const PathPlace& place, const Mastery& mastery, std::int64_t now) const {
  if (percent) return static_cast<float>(*percent) / 100;
  int facts = 0;
  int known = 0;
  for (int step = 1; step <= path.last && level_of_step(step, *this) <= level_at(path, place); ++step) {
    for (const Fact& fact : step_facts(step)) {
      ++facts;
      // What placement has skipped is taken as known until it is asked.
      known +=
          (mastery.has_met(fact) ? mastery.strength(fact, now) >= known_strength : step < place.step || place.finished)
              ? 1
              : 0;
    }
  }
  const float along =
      ((static_cast<float>(known) / static_cast<float>(std::max(facts, 1))) - lacking) / (fluent - lacking);
  return std::max({least_share + ((most_share - least_share) * std::clamp(along, 0.0F, 1.0F)),
                   mastery.skill_questions() < placing_questions ? placing_share : 0,
                   pinned.empty() ? 0 : pinned_share});
}

}  // namespace tallystick
