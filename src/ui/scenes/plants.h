#pragma once

#include <span>
#include <string>

#include "learning/garden/garden.h"
#include "ui/page.h"

namespace tallystick {

// Who comes to live in a finished bed.
struct Animal {
  Art art{};
  // With its article, to begin a sentence.
  const char* name = "";
};
const Animal& animal_of_bed(int step);

Art flower_of(const Fact& fact);
void draw_plant(Page& page, const Rect& rect, const Plant& plant);
void paint_soil(Page& page, const Rect& rect);
// As many as fit, in rows on their soil.
void draw_border(Page& page, const Rect& rect, std::span<const Plant> plants, float side);

// `Flower`, or `Sprout, thirsty`.
std::string plant_state_text(const Words& words, const Plant& plant);
// `3 flowers, 1 sprout`
std::string growth_text(const Words& words, int flowers, int sprouts);

}  // namespace tallystick
