#pragma once

#include <optional>
#include <string>

#include "screens/parts/round/goal.h"
#include "screens/parts/session/session.h"
#include "ui/page.h"

namespace tallystick {

// The question, and beside it how far the session or its goal has come.
std::optional<Question::Action> draw_session(Page& page, Stack& body, const Session& session, const Round& round);
// `Done for today`, and what the session did, if there was one. True where the child would keep practising. Beside a
// goal's card it leaves that, and handing in, to the goal's.
bool draw_session_end(Page& page, Stack& stack, const Session& session, const Round& round);
// For a start card.
std::string place_text(const Words& words, const std::optional<PathPlace>& place);

}  // namespace tallystick
