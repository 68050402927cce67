// What a child's daily session has of skills. Any program can read it, though only the whole one can ask them.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "learning/facts/mastery.h"
#include "learning/path/placement.h"

namespace tallystick {

// That of grade 5, and of Year 6.
inline constexpr int last_planned_level = 5;

struct SkillPlan {
  // The grade, or the year less one. Without one it follows the child's step of the path.
  std::optional<int> level;
  bool by_year = false;
  // Of a session's time, where 0 turns skills off. Without one it grows as the facts become fluent.
  std::optional<int> percent;
  // The id of this week's skill, or empty.
  std::string pinned;

  [[nodiscard]] bool is_on() const { return percent != 0; }
  // `g3`, `y4.50.frac-addsub` or `..round`. Empty for the usual plan. What cannot be read is left as usual.
  [[nodiscard]] std::string text() const;
  static SkillPlan read(std::string_view text);

  [[nodiscard]] int level_at(const Path& path, const PathPlace& place) const;
  // From 0 to 1.
  [[nodiscard]] float share(const Path& path, const PathPlace& place, const Mastery& mastery, std::int64_t now) const;

  friend bool operator==(const SkillPlan&, const SkillPlan&) = default;
};

}  // namespace tallystick
