#pragma once

#include <optional>
#include <string_view>

#include "classroom/roster/roster.h"
#include "learning/path/path.h"

namespace tallystick {

// What a class does for a term: the stretch of the path that each child goes along, and how many days a week.
struct Plan {
  int first = 1;
  int last = path_length;
  int days = 5;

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

// That of the pupil's class link, or else of their class on this device.
Plan plan_of(const Roster& roster, std::string_view pupil);
// The step that the teacher has given this child in place of the plan's.
std::optional<int> own_step(const Roster& roster, std::string_view pupil);
// It begins at their own step, or else at their plan's first. With neither, their age may suggest where to look.
Path path_of(const Roster& roster, std::string_view pupil);
// Keeps the step that the age suggests, and not the age.
void suggest_step(Roster& roster, std::string_view pupil, int age);

}  // namespace tallystick
