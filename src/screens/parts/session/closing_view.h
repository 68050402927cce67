#pragma once

#include <cstdint>

#include "screens/parts/session/session.h"
#include "ui/page.h"

namespace tallystick {

enum class WayOn : std::uint8_t { none, keep_practising, next_pupil };

// `Done for today`, what the session did, if there was one, and the ways on. Beside a goal's card it leaves practising
// on, and handing in, to the goal's.
WayOn draw_session_end(Page& page, Stack& stack, const Session& session, const Round& round,
                       bool has_classmates = false);

// The verdict on the last answer, where no question follows it.
void draw_praise(Page& page, Stack& stack, const Feedback& praise, bool has_companion);

}  // namespace tallystick
