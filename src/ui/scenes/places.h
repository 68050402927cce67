// Where the daily journey goes, and what is found there. It follows from the days and weeks practised, with no chance.
#pragma once

#include <array>
#include <span>
#include <string>

#include "app/world.h"
#include "learning/journey/journey.h"
#include "ui/theme.h"

namespace tallystick {

struct Place {
  enum class Surface : std::uint8_t { craters, bands, rings };

  // In English.
  const char* name = "";
  // In space these are the two colours of the planet.
  Colour sky{};
  Colour ground{};
  // These two are of the garden's places.
  std::array<Art, 2> scenery{};
  std::array<Art, 5> finds{};
  // And these two of those in space.
  const char* fact = nullptr;
  Surface surface = Surface::craters;
};

// After so many weeks they come round again, by night.
inline constexpr int places_a_world = 20;

struct Visit {
  const Place* place = nullptr;
  bool is_night = false;

  // `weeks` is how many were practised before it.
  static Visit of(const World& world, int weeks);
  [[nodiscard]] std::string name(const Words& words) const;
};

// What waits at the end of today's leg, from 1.
Art find_of(const World& world, const Travels& travels, int leg);

}  // namespace tallystick
