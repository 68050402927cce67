#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "classroom/roster/roster.h"
#include "learning/check/minute.h"
#include "learning/path/placement.h"
#include "learning/skills/skill_plan.h"

namespace tallystick {

// What a class does for a term: the steps of the path where its children begin, and how they practise.
struct Plan {
  int first = 1;
  int last = path_length;
  int days = 5;
  // A child who has learned those steps only reviews them.
  bool stops = false;
  // These are each child's settings, until they have their own.
  bool speaks = false;
  bool short_session = false;
  FluencyLimit limit = default_fluency_seconds;
  SkillPlan skills;
  // Nothing where the class has no weekly minute.
  std::optional<MinuteMix> minute;

  // The last two as text, which is empty where both are as usual. A class link has them outside its packed part.
  [[nodiscard]] std::string extras() const;
  void read_extras(std::string_view text);

  // A plan that only reviews its steps, and says nothing of skills, has nothing new to teach.
  [[nodiscard]] SkillPlan skills_in_use() const {
    return stops && skills == SkillPlan() ? SkillPlan{.percent = 0} : skills;
  }

  friend bool operator==(const Plan&, const Plan&) = default;
};

// The pupil's setting that holds own_step().
inline constexpr std::string_view own_step_key = "step";

// The steps that a grade or a year is expected to know, from the start of adding or of the tables.
Plan plan_for_us_grade(int grade);
Plan plan_for_english_year(int year);

// An empty `class_id` stands for everybody, whose plan a class follows until it has its own.
Address plan_address(std::string_view class_id, std::string_view field);
Plan class_plan(const Roster& roster, std::string_view class_id);
void set_class_plan(Roster& roster, std::string_view class_id, const Plan& plan);
// From now on the class has the plan that it follows as its own.
void keep_own_plan(Roster& roster, std::string_view class_id);
// That of the pupil's class link, or else of their class on this device, if anybody has made one.
std::optional<Plan> plan_of(const Roster& roster, std::string_view pupil);

// A setting that is on or off: the pupil's own, or else their plan's.
bool has_setting(const Roster& roster, std::string_view pupil, std::string_view key);
// The value that switches it the other way. A pupil who agrees with their plan goes on following it.
std::string switched_setting(const Roster& roster, std::string_view pupil, std::string_view key);
// Short sessions are untimed, so they have none.
FluencyLimit fluency_limit_of(const Roster& roster, std::string_view pupil);

// The step that the teacher has given this child in place of the plan's.
std::optional<int> own_step(const Roster& roster, std::string_view pupil);
// With no plan, placement begins where their age suggests, or else at the first step.
Path path_of(const Roster& roster, std::string_view pupil);
// With no plan, the level is the one that their age suggests.
SkillPlan skill_plan_of(const Roster& roster, std::string_view pupil);
// Keeps the step and the level that the age suggests.
void suggest_step(Roster& roster, std::string_view pupil, int age);

}  // namespace tallystick
