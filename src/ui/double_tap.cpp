#include "ui/double_tap.h"
#include "app/who/who.h"

#include <algorithm>
#include <cmath>

namespace tallystick {
namespace {

// How far a small finger wanders between two taps.
constexpr float same_spot = 20;

}  // namespace

bool FirstTap::is_stray(const Tap& second, const Node& target, double now) const {
  const bool is_double = !second.follows_key && now - done_at <= double_tap_milliseconds &&
                         std::hypot(second.spot.x - spot.x, second.spot.y - spot.y) <= same_spot;
  if (!is_double || target.id == node) return false;
  // Any other was there only if it stood, where it stands now, beside the one that was tapped.
  const auto tapped = std::ranges::find(nodes, node, &Node::id);
  const auto before = std::ranges::find(nodes, target.id, &Node::id);
  return tapped == nodes.end() || before == nodes.end() || before->rect != target.rect ||
         !tapped->rect.inset(-same_spot).overlaps(target.rect);
}

}  // namespace tallystick
