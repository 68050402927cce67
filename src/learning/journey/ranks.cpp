#include "learning/journey/ranks.h"

#include <algorithm>
#include <array>

namespace tallystick {
namespace {

// The early tiers are close together, because the youngest children meet only about 70 facts in a year.
constexpr std::array<int, top_tier> facts_of_tier{3, 10, 20, 32, 48, 70, 100, 140, 190, 250, 320, 400};
constexpr std::array<int, top_tier> seconds_of_tier{6, 6, 6, 6, 5, 5, 4, 4, 4, 3, 3, 2};
constexpr std::array<int, top_tier> stages_of_tier{1, 3, 6, 10, 15, 22, 30, 40, 52, 66, 82, 100};

// `count` gives what the child has towards a tier, by its position.
template <class Count>
Rank climb(Rank::Ladder ladder, const std::array<int, top_tier>& needs, Count count) {
  for (std::size_t place = 0; place < needs.size(); ++place) {
    if (const int have = count(place); have < needs[place])
      return {ladder, static_cast<int>(place), have, needs[place], seconds_of_tier[place]};
  }
  return {ladder, top_tier};
}

}  // namespace

Rank speed_rank(const Mastery& mastery, FluencyLimit limit) {
  const bool is_timed = limit && *limit <= default_fluency_seconds;
  return climb(is_timed ? Rank::Ladder::speed : Rank::Ladder::facts, facts_of_tier, [&](std::size_t place) {
    // One rule, such as + 0, would bring twenty facts at once.
    return static_cast<int>(std::ranges::count_if(mastery.facts_met(), [&](const Fact& fact) {
      return !rule_of(fact) && mastery.history(fact).has_been_within(seconds_of_tier[place]);
    }));
  });
}

Rank skills_rank(std::span<const SkillStanding> standings) {
  int stages = 0;
  // Placement passes some skills unasked, and those would only tell the child's age.
  for (const SkillStanding& standing : standings) stages += standing.questions > 0 ? standing.passed : 0;
  return climb(Rank::Ladder::skills, stages_of_tier, [stages](std::size_t /*place*/) { return stages; });
}

}  // namespace tallystick
