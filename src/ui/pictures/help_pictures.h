#pragma once

#include "core/problem.h"
#include "ui/page.h"

namespace tallystick {

// The picture that explains a problem, with its text alternative. Neither states the answer.
void draw_help_picture(Page& page, Stack& stack, const Problem& problem);

}  // namespace tallystick
