#pragma once

#include <optional>
#include <string>

#include "screens/parts/session/session.h"
#include "ui/page.h"

namespace tallystick {

// The question, and beside it how far the session or its goal has come.
std::optional<Question::Action> draw_session(Page& page, Stack& body, const Session& session, const Round& round);

// For a start card. It names no step, since a neighbour can read it.
std::string place_text(const Shared& shared, const std::optional<PathPlace>& place, bool has_goal = false);

}  // namespace tallystick
