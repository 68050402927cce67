#pragma once

#include <optional>

#include "screens/screen.h"
#include "screens/shell/shell.h"
#include "ui/page.h"

namespace tallystick {

void draw_top_bar(Page& page, Stack& stack, const ScreenInfo& info, const Shell& shell,
                  std::optional<Shell::Action>& action);
void draw_notices(Page& page, Stack& stack, const Shell& shell, std::optional<Shell::Action>& action);
void draw_pupil_change(Page& page, Stack& body, const PupilPicker& picker, std::optional<Shell::Action>& action);
// A framed page has storage of its own, so it offers to open in its own tab.
void draw_frame_offer(Page& page, Stack& stack);

}  // namespace tallystick
