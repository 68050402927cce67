#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "screens/parts/round/goal.h"
#include "screens/parts/session/session.h"
#include "ui/page.h"

namespace tallystick {

// The question, and beside it how far the session or its goal has come.
std::optional<Question::Action> draw_session(Page& page, Stack& body, const Session& session, const Round& round);
enum class WayOn : std::uint8_t { none, keep_practising, next_pupil };

// `Done for today`, and what the session did, if there was one. Beside a goal's card it leaves practising on, and
// handing in, to the goal's.
WayOn draw_session_end(Page& page, Stack& stack, const Session& session, const Round& round,
                       bool has_classmates = false);

// For a start card.
std::string place_text(const Shared& shared, const std::optional<PathPlace>& place);

}  // namespace tallystick
