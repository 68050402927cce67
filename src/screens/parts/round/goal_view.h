#pragma once

#include <optional>
#include <string_view>

#include "screens/parts/round/goal.h"
#include "ui/page.h"

namespace tallystick {

// Whose work it will be, what the work is, and `Start` once Shared::history has loaded. True when that is pressed.
bool draw_start_card(Page& page, Stack& body, std::string_view work, const std::optional<Goal>& goal);

// How far the pupil is from the goal: on one line, or over its bar where there is the height.
void draw_goal_progress(Page& page, Rect rect, const Goal& goal);

// In a game: whose record gets the answers of that seat, and `Change pupil`, which is for `player` as in ChangePupil.
void draw_players_work(Page& page, Rect rect, Seat seat, std::optional<Seat> player);

// True where the child would keep practising.
bool draw_goal_reached(Page& page, Stack& body, const Goal& goal);

// Handing in as the next step, after a name where the child is the guest.
void draw_assignment_hand_in(Page& page, Stack& stack);

// A button that opens the shell's list of pupils.
void change_pupil_button(Page& page, Stack& stack, std::string_view name);
// One that puts the guest's run aside.
void afresh_button(Page& page, Stack& stack);

}  // namespace tallystick
