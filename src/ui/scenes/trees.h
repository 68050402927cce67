#pragma once

#include "learning/skills/standing.h"
#include "ui/page.h"

namespace tallystick {

// A skill's tree, which is taller for each stage that is passed, and has its fruit once all are.
void paint_tree(Page& page, const Rect& rect, const SkillStanding& standing);

}  // namespace tallystick
