#include "learning/skills/standing.h"

#include <algorithm>
#include <map>
#include <ranges>
#include <set>

#include "learning/verdicts.h"

namespace tallystick {

Standings::Standings(Sittings sittings, std::int64_t now) {
  for (const Skill* skill : all_skills()) standings_.push_back({.skill = skill});
  for (const Sitting* sitting : in_order(sittings, now)) {
    for (const Answer& answer : sitting->answers) add(answer);
  }
}

void Standings::add(const Answer& answer) {
  const std::optional<SkillItem> item = answer.attempt == 1 ? SkillItem::read(answer.skill.item) : std::nullopt;
  if (!item) return;
  const auto standing =
      std::ranges::find(standings_, item->skill, [](const SkillStanding& one) { return one.skill->id; });
  if (standing == standings_.end()) return;
  ++standing->questions;
  standing->right_first_time += is_right_first_time(answer) ? 1 : 0;
  standing->last_asked = answer.when;
  if (item->stage == 0 || item->stage > standing->skill->stages) return;
  std::vector<bool>& recent = standing->recent[item->stage];
  // A lesson that came unasked hides what the child would have done.
  if (answer.support == Support::lesson) return;
  recent.push_back(is_right_first_time(answer));
  if (recent.size() > 5) recent.erase(recent.begin());
  if (std::ranges::count(recent, true) >= right_to_pass) standing->passed = std::max(standing->passed, item->stage);
}

const SkillStanding& Standings::of(const Skill& skill) const {
  return *std::ranges::find(standings_, &skill, &SkillStanding::skill);
}

std::vector<SkillStanding> Standings::met() const {
  std::vector<SkillStanding> found = standings_;
  std::erase_if(found, [](const SkillStanding& one) { return one.questions == 0; });
  std::ranges::sort(found, std::greater{},
                    [](const SkillStanding& one) { return std::pair(one.last_asked, one.skill->place); });
  return found;
}

std::vector<RecurringMisconception> recurring_misconceptions(Sittings sittings, std::int64_t now) {
  std::map<std::string_view, RecurringMisconception> found;
  std::set<std::string_view> missed;
  int questions_left = 200;
  const std::vector<const Sitting*> ordered = in_order(sittings, now);
  for (const Sitting* sitting : std::views::reverse(ordered)) {
    for (const Answer& answer : std::views::reverse(sitting->answers)) {
      if (!answer.is_of_skill() || answer.attempt != 1 || questions_left-- <= 0 || answer.is_right()) continue;
      const std::optional<SkillItem> item = SkillItem::read(answer.skill.item);
      const std::optional<Number> response = read_response(answer.skill.response);
      if (!item || !response || !missed.insert(answer.skill.item).second) continue;
      const Posed posed = pose(*item);
      if (const std::optional<Misconception> cause = cause_of(posed, *response))
        ++found.try_emplace(cause->label, RecurringMisconception{cause->label, 0, line_with(posed, *response)})
              .first->second.count;
    }
  }
  std::vector<RecurringMisconception> recurring;
  for (const auto& [label, one] : found) {
    if (one.count > 1)
      recurring.insert(std::ranges::upper_bound(recurring, one.count, std::greater{}, &RecurringMisconception::count),
                       one);
  }
  return recurring;
}

}  // namespace tallystick
