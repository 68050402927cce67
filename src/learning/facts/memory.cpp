#include "learning/facts/memory.h"

#include <algorithm>

namespace tallystick {
namespace {

constexpr float least_stability = 1;
constexpr float most_stability = 180;
// A fact that is right and quick at first sight was learned elsewhere, and has already lasted.
constexpr float stability_if_already_known = 60;
constexpr float stability_from_practice = 0.3F;
constexpr float stability_left_by_miss = 0.6F;
// Shares of the way from the level that was believed to the one that an answer shows, or to 1.
constexpr float trust_in_first_answer = 0.8F;
constexpr float trust_in_later_answer = 0.3F;
constexpr float strength_from_practice = 0.06F;

float blend(float from, float to, float share) { return from + ((to - from) * share); }

}  // namespace

float Memory::strength(double today) const {
  // Forgetting is fast at first and then slow, so the curve is a hyperbola and not an exponential.
  return level / (1 + (static_cast<float>(today - day) / (9 * stability)));
}

float Memory::freshness(double today) const {
  const float minutes = static_cast<float>(today - day) * 24 * 60;
  return has_evidence() ? 1 / (1 + (minutes * minutes)) : 0;
}

// An answer is evidence of what was known, and is also practice.
void Memory::update(double today, float by_heart, float weight, float prior) {
  if (!has_evidence()) {
    level = blend(prior, by_heart, trust_in_first_answer * weight);
    stability = least_stability + (stability_if_already_known * by_heart * by_heart * by_heart * weight);
  } else {
    const float before = strength(today);
    const auto gap = static_cast<float>(today - day);
    // An answer that may only have been still in mind proves nothing, unless it was poor.
    const float trust = by_heart > before ? 1 - freshness(today) : 1;
    level = blend(before, by_heart, trust_in_later_answer * trust * weight);
    // Lasting a gap shows that it can last a longer one.
    const float lasted = std::min(stability + gap + stability_from_practice, most_stability);
    stability = blend(stability, blend(std::max(stability * stability_left_by_miss, least_stability), lasted, by_heart),
                      weight);
  }
  level = blend(level, 1, strength_from_practice * weight);
  day = today;
}

}  // namespace tallystick
