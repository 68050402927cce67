#include "screens/parts/skills/skill_link.h"

#include <algorithm>

#include "app/links/link_values.h"
#include "core/utf8.h"
#include "screens/parts/skills/skill_words.h"

namespace tallystick {

SkillChoice read_skill_choice(const Words& words, const Link& link, std::vector<std::string>& faults) {
  SkillChoice choice;
  for (const std::string_view typed : split(link.get("ask").value_or(""), ";\n")) {
    const OwnQuestion question = read_own_question(typed);
    if (std::optional<Task> task = task_of(question)) {
      choice.list.push_back(std::move(*task));
    } else {
      faults.push_back(left_out_text(words, typed, question));
    }
  }
  if (!choice.list.empty()) return choice;
  int most_stages = 0;
  for (const std::string_view id : split(link.get("skill").value_or(""), ",; ")) {
    const Skill* skill = find_skill(lower_case(id));
    if (skill == nullptr) {
      faults.push_back(words("There is no skill called “{0}”.", shortened(id)));
    } else if (std::ranges::count(choice.skills, skill) == 0) {
      choice.skills.push_back(skill);
      most_stages = std::max(most_stages, skill->stages());
    }
  }
  choice.stage = number_in_range(link.get("stage").value_or(""), 1, most_stages);
  return choice;
}

LinkedSkills link_skills(Shared& shared) {
  if (!asks_skills(shared.link)) return {};
  const Words& words = shared.words;
  std::vector<std::string> faults;
  SkillChoice choice = read_skill_choice(words, shared.link, faults);
  name_left_out(shared, faults);
  if (choice.list.empty() && choice.skills.empty()) {
    if (faults.empty()) reject_value(shared, shared.link.get("ask") ? "ask" : "skill", "");
    return {};
  }
  const auto stage = shared.link.get("stage");
  if (stage && !choice.stage && choice.list.empty()) reject_value(shared, "stage", *stage);
  std::string work = choice.list.empty() ? "" : words("Your teacher's own problems");
  for (const Skill* skill : choice.skills) work.append(work.empty() ? "" : "; ").append(words(skill->name));
  // In an assignment a lesson would cost the child a first try.
  const bool teaches = !shared.link.get("goal");
  constexpr std::size_t longest_work = 120;
  return {std::make_unique<SkillDrill>(std::move(choice), link_random(shared), teaches), shortened(work, longest_work)};
}

}  // namespace tallystick
