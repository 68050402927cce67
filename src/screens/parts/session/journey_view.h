#pragma once

#include <optional>

#include "screens/parts/session/session.h"
#include "ui/page.h"

namespace tallystick {

// Whether the window has room for the journey as a scene, above `below` of other things.
bool has_room_for_scene(const Page& page, const Stack& body, float below);

// How far the session has come, and what the companion has noticed. In a narrow scene a remark stands under the trail,
// and in a strip it takes the trail's place.
void draw_journey(Page& page, const Rect& rect, const Session& session, const Round& round);

// For a start card: this week's place with today's surprises still wrapped, the days practised this week, and the
// choice of world.
void draw_outset(Page& page, Stack& stack, const Session& session);

}  // namespace tallystick
