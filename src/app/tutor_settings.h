#pragma once

#include "app/shared.h"
#include "learning/facts/mastery.h"
#include "learning/path/path.h"

namespace tallystick {

// The current pupil's settings, as the tutor takes them.
FluencyLimit fluency_limit(const Shared& shared);
int tables_to(const Shared& shared);
// It begins at the step that the teacher set, or else placement begins at the one that the child's age suggested.
Path current_path(const Shared& shared);
// Keeps the step that the age suggests, and not the age.
void suggest_step(Shared& shared, int age);

// From Shared::history, which must be loaded.
Mastery current_mastery(const Shared& shared);

}  // namespace tallystick
