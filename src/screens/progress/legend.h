#pragma once

#include <array>
#include <string>

#include "app/world.h"
#include "learning/garden/garden.h"

namespace tallystick {

// What a world's pictures mean, in English. It is apart from World so that the first download need not hold it.
struct Legend {
  // By Growth.
  std::array<const char*, 3> growth{};
  // It has a place for one of those.
  const char* thirsty = "";
  const char* about_plants = "";
  const char* about_trees = "";

  static const Legend& of(const World& world);
  // `Flower`, or `Sprout, thirsty`.
  [[nodiscard]] std::string state_text(const Words& words, const Plant& plant) const;
};

}  // namespace tallystick
