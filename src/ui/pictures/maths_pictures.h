#pragma once

#include <optional>
#include <span>

#include "learning/picture.h"
#include "ui/page.h"

namespace tallystick {

// Counters that a child taps to count them. They are numbered from 0 as they are drawn, less any that are crossed out.
struct Counting {
  // In the order that they were tapped.
  std::span<const int> counted;
  // Drawing sets these.
  int counters = 0;
  std::optional<int> tapped;
  bool starts_again = false;
};

struct PictureStyle {
  // From this time it builds in steps for a few seconds, and its counters are numbered, which may state the answer.
  // Without one it stands still, as it ends.
  std::optional<double> taught_at;
  Counting* counting = nullptr;
  // Counters are drawn smaller to keep to it.
  std::optional<float> most_height;
};

// With its text alternative.
void draw_picture(Page& page, Stack& stack, const Picture& picture, const PictureStyle& style);

// The same, as large as fits in the middle of a rectangle that is no lower than it needs.
void draw_picture(Page& page, const Rect& rect, const Picture& picture, PictureStyle style);

// Under counters that were drawn for counting: it taps the next, for those who use keys. After the last it starts
// again.
void draw_count_button(Page& page, Stack& stack, Counting& counting);

}  // namespace tallystick
