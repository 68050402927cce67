#pragma once

#include <optional>

#include "screens/screen.h"
#include "screens/shell/shell.h"
#include "ui/page.h"

namespace tallystick {

// `asks_who` while the list of pupils or the pictures have the screen's place.
void draw_top_bar(Page& page, Stack& stack, const ScreenInfo& info, bool asks_who,
                  std::optional<Shell::Action>& action);
// To be seen across a room, from when a child presses `I need help` until they take it down.
void draw_help_sign(Page& page, Stack& stack);
void draw_notices(Page& page, Stack& stack, const Shell& shell, std::optional<Shell::Action>& action);
void draw_pupil_change(Page& page, Stack& body, const PupilPicker& picker, std::optional<Shell::Action>& action);
// A framed page has storage of its own, so it offers to open in its own tab.
void draw_frame_offer(Page& page, Stack& stack);

}  // namespace tallystick
