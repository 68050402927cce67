#include "learning/facts/estimate.h"

#include <algorithm>
#include <cmath>

namespace tallystick {
namespace {

// The log-odds between the easiest fact and the hardest. Fewer children know a hard fact than can get it right.
constexpr float accuracy_spread = 2;
constexpr float knowledge_spread = 6;
// A memory this strong neither adds to the chance nor takes from it.
constexpr float ordinary_memory = 0.7F;
constexpr float least_reliance = 0.5F;
constexpr float benefit_of_the_doubt = 0.15F;
// Anybody slips, and anybody may be lucky.
constexpr float surest = 4;

float logistic(float odds) { return 1 / (1 + std::exp(-std::clamp(odds, -surest, surest))); }

// How far a surprise moves a rating. It never reaches zero, since children change.
struct Stride {
  float first = 0;
  float least = 0;

  [[nodiscard]] float after(float answers) const { return std::max(first * 5 / (answers + 5), least); }
};
constexpr Stride accuracy_step{1, 0.05F};
// First sights are few, and each is of a harder fact than the last.
constexpr Stride knowledge_step{1.6F, 0.5F};

std::size_t stage_of(const Fact& fact) { return static_cast<std::size_t>(strategy_stage(fact)); }

}  // namespace

const Skills::Skill& Skills::at(Operation operation) const { return skills_[static_cast<std::size_t>(operation) - 1]; }
Skills::Skill& Skills::at(Operation operation) { return skills_[static_cast<std::size_t>(operation) - 1]; }

float Skills::chance_right(const Fact& fact, float in_memory) const {
  const Skill& skill = at(fact.operation);
  return logistic(skill.accuracy - (accuracy_spread * difficulty(fact)) +
                  (skill.reliance * (in_memory - ordinary_memory)));
}

void Skills::note_try(const Fact& fact, float in_memory, bool right) {
  const float surprise = (right ? 1.0F : 0.0F) - chance_right(fact, in_memory);
  Skill& skill = at(fact.operation);
  skill.accuracy += accuracy_step.after(skill.tries++) * surprise;
  // Until the inverse operation has answers of its own, this one is the best guide to it.
  if (Skill& inverse = at(fact.inverse().operation); inverse.tries == 0) inverse.accuracy = skill.accuracy;
  skill.reliance = std::clamp(skill.reliance + (surprise * (in_memory - ordinary_memory)), least_reliance, 2 * surest);
}

float Skills::chance_known(const Fact& fact) const {
  const Skill& skill = at(fact.operation);
  return logistic(skill.knowledge + skill.stage_leads[stage_of(fact)] - (knowledge_spread * difficulty(fact)));
}

void Skills::note_first_sight(const Fact& fact, float by_heart) {
  const float surprise = by_heart - chance_known(fact);
  Skill& skill = at(fact.operation);
  skill.knowledge += knowledge_step.after(skill.first_sights++) * surprise;
  skill.stage_leads[stage_of(fact)] += surprise;
}

void Skills::note_taught_unseen(const Fact& fact) { at(fact.operation).knowledge += benefit_of_the_doubt; }

}  // namespace tallystick
