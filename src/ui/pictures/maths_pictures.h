#pragma once

#include <optional>

#include "learning/picture.h"
#include "ui/page.h"

namespace tallystick {

struct PictureStyle {
  // From this time it builds in steps for a few seconds, and its counters are numbered, which may state the answer.
  // Without one it stands still, as it ends.
  std::optional<double> taught_at;
  // The margin of white paper that it needs on a tinted card.
  float margin = 0;
};

// With its text alternative.
void draw_picture(Page& page, Stack& stack, const Picture& picture, const PictureStyle& style);

}  // namespace tallystick
