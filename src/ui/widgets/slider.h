#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "ui/page.h"

namespace tallystick {

struct SliderInput {
  std::optional<int> moved_to;
  bool submitted = false;
};

// It paints nothing. Its positions run from 0 to `last`, and stand half a target in from each end of the rectangle.
// `said` is what a screen reader says of the present one.
SliderInput slider(Page& page, const Rect& rect, std::string_view name, int position, int last, std::string_view said,
                   int attention_count);

// What a platform sends as the text of an edit, for the pointer at `x`, or for so many steps by key.
std::string slider_position_at(const Node& node, float x);
std::string slider_position_after(const Node& node, int steps);

}  // namespace tallystick
