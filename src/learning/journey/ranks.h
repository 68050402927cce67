// Two ladders that a child climbs alone. Each rests on counts that never fall, so a tier is kept once it is reached.
#pragma once

#include <cstdint>
#include <span>

#include "learning/facts/mastery.h"
#include "learning/skills/standing.h"

namespace tallystick {

inline constexpr int top_tier = 12;

struct Rank {
  // Under no limit, or a longer one than usual, a secure fact counts at any speed, and `speed` is called `facts`. The
  // tier rests on the record alone, so a change of limit does not move it.
  enum class Ladder : std::uint8_t { speed, facts, skills };

  Ladder ladder = Ladder::speed;
  // 0 until the first is reached.
  int tier = 0;
  // Of the facts or the stages that the next tier takes. Both are 0 at the top.
  int have = 0;
  int need = 0;
  // On the ladder of speed, what those facts must be answered within.
  int seconds = 0;
};

Rank speed_rank(const Mastery& mastery, FluencyLimit limit);
Rank skills_rank(std::span<const SkillStanding> standings);

}  // namespace tallystick
