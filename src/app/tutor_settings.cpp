#include "app/tutor_settings.h"

#include "classroom/report.h"

namespace tallystick {

FluencyLimit fluency_limit(const Shared& shared) {
  if (shared.has_setting(setting_key::short_session)) return std::nullopt;
  return fluency_limit_of(setting(shared.roster, shared.pupil, setting_key::fluency_limit));
}

int tables_to(const Shared& shared) {
  return shared.has_setting(setting_key::tables_to_12) ? largest_factor : default_largest_factor;
}

Mastery current_mastery(const Shared& shared) { return {shared.history.sittings(), shared.now.unix_seconds}; }

}  // namespace tallystick
