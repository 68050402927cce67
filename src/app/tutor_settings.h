#pragma once

#include "app/shared.h"
#include "learning/facts/mastery.h"
#include "learning/garden/garden.h"
#include "learning/journey/journey.h"
#include "learning/path/placement.h"

namespace tallystick {

// The current pupil's settings, as the tutor takes them.
FluencyLimit fluency_limit(const Shared& shared);
int tables_to(const Shared& shared);
Path current_path(const Shared& shared);
// In a week.
int planned_days(const Shared& shared);

// The link to that pupil's daily session: their class's, or else the Trainer on the path.
std::string todays_link(const Shared& shared, std::string_view pupil);

// From Shared::history, which must be loaded.
Mastery current_mastery(const Shared& shared);
int days_this_week_of(const Shared& shared);
Journey journey_of(const Shared& shared, FluencyLimit limit, float progress = 0);
// Whether a whole session has been done.
bool is_done_today(const Shared& shared);

Garden garden_of(const Mastery& mastery, const Shared& shared);

}  // namespace tallystick
