#pragma once

#include <optional>

#include "screens/parts/pupil_picker.h"
#include "ui/page.h"

namespace tallystick {

std::optional<PupilPicker::Action> draw_pupil_picker(Page& page, Stack& stack, const PupilPicker& picker);
// The least at which no word of the name is broken. It may take two lines.
float pupil_tile_width(const Page& page, std::string_view name, bool current);
// A name with its emblem. True when it is pressed.
bool pupil_tile(Page& page, const Rect& rect, const Pupil& pupil, bool current);

}  // namespace tallystick
