#pragma once

#include <string>

#include "learning/journey/ranks.h"
#include "ui/page.h"

namespace tallystick {

struct Tier {
  Art art{};
  // In English.
  const char* name = "";
};
// Tiers count from 1.
const Tier& tier_of(Rank::Ladder ladder, int tier);

// `Speed: Eagle`
std::string rank_text(const Words& words, const Rank& rank);
// The tier that is reached, the next one, and the way between them.
void draw_rank(Page& page, Stack& stack, const Rank& rank);

}  // namespace tallystick
