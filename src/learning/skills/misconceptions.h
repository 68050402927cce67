// The faulty ideas that keep showing in a child's answers to skills.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "learning/skills/standing.h"

namespace tallystick {

struct RecurringMisconception {
  // In English.
  const char* label = nullptr;
  // That of the latest miss. Null for a question that fits none.
  const Skill* skill = nullptr;
  // Wrong first tries that it explains, each at another question. The latest comes first.
  std::vector<SkillTry> misses;
  // The questions of those skills at which it could have shown, and how many of them came after the latest miss.
  int chances = 0;
  int chances_since = 0;

  [[nodiscard]] int count() const { return static_cast<int>(misses.size()); }
};

// Whether a child with that misconception would get the question wrong.
bool could_show(const Posed& posed, std::string_view label);

// Those that explain two or more misses among the last 200 questions of skills, back to the time `since`. A miss counts
// for only one: the commonest, which comes first.
std::vector<RecurringMisconception> recurring_misconceptions(Sittings sittings, std::int64_t now,
                                                             std::int64_t since = 0);

}  // namespace tallystick
