#pragma once

#include <optional>

#include "screens/parts/pupil_picker.h"
#include "ui/page.h"

namespace tallystick {

std::optional<PupilPicker::Action> draw_pupil_picker(Page& page, Stack& stack, const PupilPicker& picker);
// A name with its emblem. True when it is pressed.
bool pupil_tile(Page& page, const Rect& rect, const Pupil& pupil, bool current);

}  // namespace tallystick
