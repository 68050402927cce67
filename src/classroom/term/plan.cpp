#include "classroom/term/plan.h"

#include <algorithm>
#include <string>

#include "classroom/roster/fields.h"
#include "classroom/term/class_link.h"
#include "core/link.h"

namespace tallystick {
namespace {

constexpr std::string_view plan_field = "plan";
constexpr std::string_view first_step = "first_step";

std::optional<int> number_to(int most, std::string_view text) {
  const auto number = static_cast<int>(roster_value::number_in(text, most));
  return number == 0 ? std::nullopt : std::optional(number);
}

Plan plan_for(int level, int PathStep::* taught_in) {
  Plan plan{.last = 1};
  int first_new = 0;
  for (int step = path_length; step >= 1; --step) {
    if (path_step(step).*taught_in <= level) plan.last = std::max(plan.last, step);
    if (path_step(step).*taught_in == level) first_new = step;
  }
  while (plan.first < first_new &&
         is_additive(path_step(plan.first).operation) != is_additive(path_step(first_new).operation))
    ++plan.first;
  return plan;
}

}  // namespace

Plan plan_for_us_grade(int grade) { return plan_for(grade, &PathStep::us_grade); }
Plan plan_for_english_year(int year) { return plan_for(year, &PathStep::english_year); }

Address plan_address(std::string_view class_id, std::string_view field) {
  return {table::classes, class_id.empty() ? "all" : class_id, field};
}

Plan class_plan(const Roster& roster, std::string_view class_id) {
  Plan plan;
  const std::string_view own = roster.get(plan_address(class_id, plan_field));
  const Link terms = parse_link(own.empty() ? roster.get(plan_address({}, plan_field)) : own);
  plan.first = number_to(path_length, terms.get("from").value_or("")).value_or(plan.first);
  plan.last = number_to(path_length, terms.get("to").value_or("")).value_or(plan.last);
  plan.days = number_to(7, terms.get("days").value_or("")).value_or(plan.days);
  plan.last = std::max(plan.first, plan.last);
  return plan;
}

void set_class_plan(Roster& roster, std::string_view class_id, const Plan& plan) {
  roster.set(plan_address(class_id, plan_field), "from=" + std::to_string(plan.first) + "&to=" +
                                                     std::to_string(plan.last) + "&days=" + std::to_string(plan.days));
}

std::optional<int> own_step(const Roster& roster, std::string_view pupil) {
  return number_to(path_length, setting(roster, pupil, own_step_key));
}

Plan plan_of(const Roster& roster, std::string_view pupil) {
  const std::optional<Pupil> listed = find_pupil(roster, pupil);
  const std::optional<ClassLink> link = class_link_of(roster, pupil);
  return link && !was_made_here(roster, link->id) ? link->plan : class_plan(roster, listed ? listed->class_id : "");
}

Path path_of(const Roster& roster, std::string_view pupil) {
  const Plan plan = plan_of(roster, pupil);
  if (const auto step = own_step(roster, pupil)) return {step, *step, *step > plan.last ? path_length : plan.last};
  return {number_to(path_length, roster.get({table::choices, resolve_pupil(roster, pupil), first_step})), plan.first,
          plan.last};
}

void suggest_step(Roster& roster, std::string_view pupil, int age) {
  roster.set({table::choices, resolve_pupil(roster, pupil), first_step}, std::to_string(step_for_age(age)));
}

}  // namespace tallystick
