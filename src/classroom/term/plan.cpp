#include "classroom/term/plan.h"

#include <algorithm>
#include <string>

#include "classroom/roster/fields.h"
#include "classroom/term/class_link.h"
#include "core/link.h"
#include "core/take_until.h"

namespace tallystick {
namespace {

constexpr std::string_view plan_field = "plan";
constexpr std::string_view first_step = "first_step";
constexpr std::string_view first_level = "first_level";

std::optional<int> number_to(int most, std::string_view text) {
  const auto number = static_cast<int>(roster_value::number_in(text, most));
  return number == 0 ? std::nullopt : std::optional(number);
}

Plan plan_for(int level, bool by_year) {
  int PathStep::* const taught_in = by_year ? &PathStep::english_year : &PathStep::us_grade;
  constexpr int first_level_of_tables = 3;
  // Few children read before they are seven.
  Plan plan{.first = level < first_level_of_tables ? 1 : last_step_of_sums + 1, .last = 1, .speaks = level <= 1};
  plan.skills = {level - (by_year ? 1 : 0), by_year};
  while (plan.last < path_length && path_step(plan.last + 1).*taught_in <= level) ++plan.last;
  return plan;
}

std::string_view stored_plan(const Roster& roster, std::string_view class_id) {
  const std::string_view own = roster.get(plan_address(class_id, plan_field));
  return own.empty() ? roster.get(plan_address({}, plan_field)) : own;
}

bool plan_has(const Roster& roster, std::string_view pupil, std::string_view key) {
  if (key != setting_key::speak && key != setting_key::short_session) return false;
  const Plan plan = plan_of(roster, pupil).value_or(Plan());
  return key == setting_key::speak ? plan.speaks : plan.short_session;
}

}  // namespace

std::string Plan::extras() const { return minute ? skills.text() + ' ' + minute_mix_id(*minute) : skills.text(); }

void Plan::read_extras(std::string_view text) {
  skills = SkillPlan::read(take_until(text, ' '));
  minute = read_minute_mix(text);
}

Plan plan_for_us_grade(int grade) { return plan_for(grade, false); }
Plan plan_for_english_year(int year) { return plan_for(year, true); }

Address plan_address(std::string_view class_id, std::string_view field) {
  return {table::classes, class_id.empty() ? everybodys_row : class_id, field};
}

Plan class_plan(const Roster& roster, std::string_view class_id) {
  Plan plan;
  const Link terms = parse_link(stored_plan(roster, class_id));
  plan.first = number_to(path_length, terms.get("from").value_or("")).value_or(plan.first);
  plan.last = number_to(path_length, terms.get("to").value_or("")).value_or(plan.last);
  plan.days = number_to(7, terms.get("days").value_or("")).value_or(plan.days);
  plan.last = std::max(plan.first, plan.last);
  plan.stops = terms.get("stop") == "1";
  plan.speaks = terms.get("speak") == "1";
  plan.short_session = terms.get("short") == "1";
  plan.limit = read_limit(terms.get("limit").value_or(""), longest_fluency_limit, plan.limit);
  plan.skills = SkillPlan::read(terms.get("skills").value_or(""));
  plan.minute = read_minute_mix(terms.get("minute").value_or(""));
  return plan;
}

void set_class_plan(Roster& roster, std::string_view class_id, const Plan& plan) {
  std::string terms =
      "from=" + std::to_string(plan.first) + "&to=" + std::to_string(plan.last) + "&days=" + std::to_string(plan.days);
  if (plan.stops) terms += "&stop=1";
  if (plan.speaks) terms += "&speak=1";
  if (plan.short_session) terms += "&short=1";
  if (plan.limit != default_fluency_seconds) terms += "&limit=" + limit_text(plan.limit);
  if (plan.skills != SkillPlan()) terms += "&skills=" + plan.skills.text();
  if (plan.minute) terms += "&minute=" + minute_mix_id(*plan.minute);
  roster.set(plan_address(class_id, plan_field), terms);
}

void keep_own_plan(Roster& roster, std::string_view class_id) {
  if (roster.get(plan_address(class_id, plan_field)).empty())
    set_class_plan(roster, class_id, class_plan(roster, class_id));
}

std::optional<int> own_step(const Roster& roster, std::string_view pupil) {
  return number_to(path_length, setting(roster, pupil, own_step_key));
}

std::optional<Plan> plan_of(const Roster& roster, std::string_view pupil) {
  const std::optional<ClassLink> link = class_link_of(roster, pupil);
  if (link && !was_made_here(roster, link->id)) return link->plan;
  const std::string class_id = find_pupil(roster, pupil).value_or(Pupil()).class_id;
  if (link || (pupil != guest_id && !stored_plan(roster, class_id).empty())) return class_plan(roster, class_id);
  return std::nullopt;
}

bool has_setting(const Roster& roster, std::string_view pupil, std::string_view key) {
  const std::string_view own = setting(roster, pupil, key);
  return own.empty() ? plan_has(roster, pupil, key) : own == "1";
}

std::string switched_setting(const Roster& roster, std::string_view pupil, std::string_view key) {
  const bool wanted = !has_setting(roster, pupil, key);
  return wanted == plan_has(roster, pupil, key) ? "" : wanted ? "1" : "0";
}

FluencyLimit fluency_limit_of(const Roster& roster, std::string_view pupil) {
  if (has_setting(roster, pupil, setting_key::short_session)) return std::nullopt;
  return read_limit(setting(roster, pupil, setting_key::fluency_limit), longest_try_milliseconds / 1000,
                    plan_of(roster, pupil).value_or(Plan()).limit);
}

Path path_of(const Roster& roster, std::string_view pupil) {
  const std::optional<Plan> given = plan_of(roster, pupil);
  const Plan plan = given.value_or(Plan());
  if (const auto step = own_step(roster, pupil))
    return {.first = *step, .last = *step > plan.last ? path_length : plan.last, .stops = plan.stops, .is_own = true};
  Path path{plan.first, plan.last, plan.stops};
  path.suggested = number_to(path_length, roster.get({table::choices, resolve_pupil(roster, pupil), first_step}));
  if (!given && !path.suggested) path.suggested = 1;
  // The desk has all of the child's answers, and needs no card to go by.
  if (const auto link = class_link_of(roster, pupil); link && link->reached > 0 && !was_made_here(roster, link->id))
    path.reached = link->reached;
  return path;
}

SkillPlan skill_plan_of(const Roster& roster, std::string_view pupil) {
  const std::optional<Plan> plan = plan_of(roster, pupil);
  if (!plan) return SkillPlan::read(roster.get({table::choices, resolve_pupil(roster, pupil), first_level}));
  return plan->skills_in_use();
}

void suggest_step(Roster& roster, std::string_view pupil, int age) {
  const SkillPlan skills{std::clamp(age - youngest_age, 0, last_planned_level)};
  roster.set({table::choices, resolve_pupil(roster, pupil), first_level}, skills.text());
  roster.set({table::choices, resolve_pupil(roster, pupil), first_step}, std::to_string(step_for_age(age)));
}

}  // namespace tallystick
