#pragma once

#include <optional>

#include "screens/parts/pupil_picker.h"
#include "ui/page.h"

namespace tallystick {

std::optional<PupilPicker::Action> draw_pupil_picker(Page& page, Stack& stack, const PupilPicker& picker);
// Asks whether the sitting was really this pupil's, and gives the reply.
std::optional<bool> draw_move_offer(Page& page, Stack& stack, const Recorder& sitting, std::string_view pupil);

}  // namespace tallystick
