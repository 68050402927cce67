#pragma once

#include "app/shared.h"
#include "learning/written/worked_steps.h"

namespace tallystick {

// From the link's `division` and `subtraction`, or else this device's settings, or else the language.
WrittenMethod written_method(const Shared& shared);
// What differs becomes this device's setting.
void choose_written_method(Shared& shared, WrittenMethod method);
// Names any bad value that the link has for them.
void check_written_method(Shared& shared);

}  // namespace tallystick
