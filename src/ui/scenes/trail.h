#pragma once

#include "ui/page.h"
#include "ui/scenes/companion.h"
#include "ui/scenes/places.h"

namespace tallystick {

// The day's journey, as one picture.
struct Trail {
  Travels travels;
  // From 0 to 1.
  float progress = 0;
  // The companion's, to the last answer.
  std::optional<Reaction> reaction;
  // The last find has confetti round it, which flies out if its leg ended with that answer.
  bool celebrates = false;
  bool has_just_arrived = false;
};

// A lower one is only a strip, with no scenery and no name.
inline constexpr float trail_height = 108;

// Gives where the companion stands.
Rect paint_trail(Page& page, const Rect& rect, const Trail& trail);
// The place alone.
void paint_place(Page& page, const Rect& rect, const Visit& visit);

}  // namespace tallystick
