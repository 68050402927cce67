#pragma once

#include <optional>

#include "screens/progress/progress.h"
#include "ui/page.h"

namespace tallystick {

using ProgressAction = std::optional<Progress::Action>;

void draw_beds(Page& page, Stack& body, const Progress& screen, ProgressAction& action);
// Nothing is drawn until there is a tree.
void draw_orchard(Page& page, Stack& body, const Progress& screen, ProgressAction& action);
// A plant with its lesson.
void draw_close_up(Page& page, Stack& body, const Plant& plant, const ShownLesson& lesson, ProgressAction& action);
// The grid of one operation, and the last weeks as bars.
void draw_facts_tab(Page& page, Stack& body, const Progress& screen, ProgressAction& action);

}  // namespace tallystick
