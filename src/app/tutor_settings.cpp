#include "app/tutor_settings.h"

#include "classroom/term/class_link.h"
#include "classroom/term/plan.h"
#include "learning/facts/trainer.h"

namespace tallystick {

FluencyLimit fluency_limit(const Shared& shared) { return fluency_limit_of(shared.roster, shared.pupil); }

int tables_to(const Shared& shared) {
  return shared.has_setting(setting_key::tables_to_12) ? largest_factor : default_largest_factor;
}

Path current_path(const Shared& shared) { return path_of(shared.roster, shared.pupil); }

int planned_days(const Shared& shared) { return plan_of(shared.roster, shared.pupil).value_or(Plan()).days; }

std::string todays_link(const Shared& shared, std::string_view pupil) {
  const bool is_in_class = todays_class(shared.roster, pupil).has_value();
  return is_in_class ? shared.link_to(class_route) : shared.link_to("trainer", "path", "1");
}

Mastery current_mastery(const Shared& shared) { return {shared.history.sittings(), shared.now.unix_seconds}; }

int days_this_week_of(const Shared& shared) {
  return days_practised_this_week(shared.history.sittings(), shared.now.unix_seconds, shared.now.utc_offset_minutes);
}

Journey journey_of(const Shared& shared, FluencyLimit limit, float progress) {
  return {shared.history.sittings(), shared.now.unix_seconds, shared.now.utc_offset_minutes, limit, progress};
}

bool is_done_today(const Shared& shared) {
  const Effort today = effort_on(shared.now.day(), shared.history.sittings());
  return today.share_of_session(shared.has_setting(setting_key::short_session)) >= 1;
}

Garden garden_of(const Mastery& mastery, const Shared& shared) {
  return grow_garden(mastery, fluency_limit(shared), shared.now.unix_seconds);
}

}  // namespace tallystick
