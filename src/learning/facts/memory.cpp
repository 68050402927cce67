#include "learning/facts/memory.h"

#include <algorithm>

namespace tallystick {
namespace {

constexpr float least_stability = 0.6F;
constexpr float most_stability = 180;
// A fact that is right and quick at first sight was learned elsewhere, and has already lasted.
constexpr float stability_if_already_known = 60;

float blend(float from, float to, float share) { return from + ((to - from) * share); }

}  // namespace

float Memory::recall(double today) const {
  // Forgetting is fast at first and then slow, so the curve is a hyperbola and not an exponential.
  return level / (1 + (static_cast<float>(today - day) / (9 * stability)));
}

void Memory::update(double today, float ease, float weight, float prior) {
  if (!has_evidence()) {
    level = blend(prior, ease > 0 ? blend(0.6F, 0.97F, ease) : 0.3F, weight);
    stability = least_stability + (stability_if_already_known * ease * ease * ease * weight);
  } else {
    const float before = recall(today);
    const auto gap = static_cast<float>(today - day);
    if (ease > 0) {
      level = blend(before, 1, 0.65F * ease * weight);
      // Lasting a gap shows that it can last a longer one.
      stability = std::min(stability + (weight * ease * ((0.6F * gap) + 0.3F)), most_stability);
    } else {
      level = blend(before, before * 0.75F, weight);
      stability = std::max(blend(stability, stability * 0.6F, weight), least_stability);
    }
  }
  day = today;
}

void RecentTries::add_right(int milliseconds) { add(std::clamp(milliseconds, 0, slowest)); }

int RecentTries::misses() const { return static_cast<int>(std::ranges::count(outcomes_, missed)); }

int RecentTries::right_within(int milliseconds) const {
  return static_cast<int>(
      std::ranges::count_if(outcomes_, [&](int outcome) { return outcome >= 0 && outcome <= milliseconds; }));
}

}  // namespace tallystick
