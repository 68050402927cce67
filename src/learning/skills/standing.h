// How far a child is in each skill, and what they get wrong. It is derived from their answers.
#pragma once

#include <cstdint>
#include <map>
#include <string_view>
#include <vector>

#include "learning/skills/posing.h"
#include "learning/timeline.h"

namespace tallystick {

// A stage is passed once so many of the last five first tries at it were right. Nothing undoes that.
inline constexpr int right_to_pass = 4;

struct SkillStanding {
  const Skill* skill = nullptr;
  // The highest stage that has been passed.
  int passed = 0;
  int questions = 0;
  int right_first_time = 0;
  // Unix seconds.
  std::int64_t last_asked = 0;
  // For each stage that has been met, whether each of its last five unaided first tries was right.
  std::map<int, std::vector<bool>> recent;

  [[nodiscard]] bool is_finished() const { return passed >= skill->stages; }
  [[nodiscard]] int stage() const { return is_finished() ? skill->stages : passed + 1; }
  [[nodiscard]] bool has_met(int stage) const { return recent.contains(stage); }
};

class Standings {
 public:
  explicit Standings(Sittings sittings = {}, std::int64_t now = 0);

  void add(const Answer& answer);

  [[nodiscard]] const SkillStanding& of(const Skill& skill) const;
  // Those with any question, the latest first.
  [[nodiscard]] std::vector<SkillStanding> met() const;

 private:
  // In the order of all_skills().
  std::vector<SkillStanding> standings_;
};

struct RecurringMisconception {
  // In English.
  const char* label = nullptr;
  int count = 0;
  // The latest such answer, as a line.
  std::string example;
};

// Those behind the first tries at two or more different questions, among the last 200 of skills. Commonest first.
std::vector<RecurringMisconception> recurring_misconceptions(Sittings sittings, std::int64_t now);

}  // namespace tallystick
