// The links that Practice opens skills with.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "app/shared.h"
#include "learning/skills/skill_drill.h"

namespace tallystick {

inline bool asks_skills(const Link& link) { return link.route == "practice" && (link.get("skill") || link.get("ask")); }

// From `skill` and `stage`, or `ask`. Each value that is left out gets a line in `faults`. It may then be empty.
SkillChoice read_skill_choice(const Words& words, const Link& link, std::vector<std::string>& faults);

struct LinkedSkills {
  // Null where the link has none that can be used.
  std::unique_ptr<SkillDrill> drill;
  // For the start card.
  std::string work;
};
// Of the open link, with a notice of what is left out.
LinkedSkills link_skills(Shared& shared);

}  // namespace tallystick
