#include "app/tutor_settings.h"

#include "classroom/reports/report.h"

namespace tallystick {
namespace {

constexpr std::string_view choices = "choices";
constexpr std::string_view first_step = "first_step";
constexpr std::string_view teachers_choice = "step";

std::optional<int> as_step(std::string_view text) {
  for (int step = 1; step <= path_length; ++step) {
    if (text == std::to_string(step)) return step;
  }
  return std::nullopt;
}

}  // namespace

FluencyLimit fluency_limit(const Shared& shared) { return fluency_limit_of(shared.roster, shared.pupil); }

int tables_to(const Shared& shared) {
  return shared.has_setting(setting_key::tables_to_12) ? largest_factor : default_largest_factor;
}

Path current_path(const Shared& shared) {
  if (const auto step = as_step(setting(shared.roster, shared.pupil, teachers_choice))) return {step, *step};
  return {as_step(shared.roster.get({choices, resolve_pupil(shared.roster, shared.pupil), first_step}))};
}

void suggest_step(Shared& shared, int age) {
  shared.roster.set({choices, resolve_pupil(shared.roster, shared.pupil), first_step},
                    std::to_string(step_for_age(age)));
  shared.save_roster();
}

Mastery current_mastery(const Shared& shared) { return {shared.history.sittings(), shared.now.unix_seconds}; }

}  // namespace tallystick
