#pragma once

#include <vector>

#include "ui/node.h"

namespace tallystick {

// The first half of what may be a double tap: two presses on one spot, with no key or change of link between.
struct FirstTap {
  Point spot;
  NodeId node = 0;
  // The page as it was tapped.
  std::vector<Node> nodes;
  // Moment::active_milliseconds when it had been dealt with, so that a slow device does not use up the time.
  double done_at = 0;

  // Whether this is the second half, and has landed on a control that was not there for the first.
  [[nodiscard]] bool is_stray(const Tap& second, const Node& target, double now) const;
};

}  // namespace tallystick
