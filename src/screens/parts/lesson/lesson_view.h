#pragma once

#include <optional>

#include "screens/parts/lesson/shown_lesson.h"
#include "ui/page.h"
#include "ui/pictures/maths_pictures.h"

namespace tallystick {

// How little room there is for help. The tighter it is, the more goes that is only a comfort. Where it is `bare`, only
// the latest help shows.
enum class Fit : std::uint8_t { roomy, tight, tightest, bare };

// What goes with a lesson's picture. It takes no room while there is no lesson. Call it even then, so that a screen
// reader reads a lesson when it comes. True where the child would have it again.
bool draw_lesson_words(Page& page, Stack& stack, const std::optional<ShownLesson>& shown, Fit fit);

// A card with the picture and the words.
std::optional<ShownLesson::Replay> draw_lesson(Page& page, Stack& stack, const ShownLesson& shown);

}  // namespace tallystick
