#pragma once

#include <cstdint>
#include <vector>

#include "learning/facts/mastery.h"

namespace tallystick {

// A child's mastery, as a place.

enum class Growth : std::uint8_t { seed, sprout, flower };

struct Plant {
  Fact fact;
  Growth growth = Growth::seed;
  bool is_thirsty = false;
};

// A step of the path.
struct Bed {
  int step = 1;
  std::vector<Plant> plants;
  bool is_finished = false;

  [[nodiscard]] int count(Growth growth) const;
};

struct Garden {
  // The first step first.
  std::vector<Bed> beds;

  [[nodiscard]] int count(Growth growth) const;
};

// `limit` is the pupil's own. One that is stricter than the usual takes no flower away.
Garden grow_garden(const Mastery& mastery, FluencyLimit limit, std::int64_t now);

// What `after` has that `before` lacks.
struct GardenNews {
  // Flowers first.
  std::vector<Plant> grown;
  // Thirsty no longer.
  int watered = 0;
  std::vector<int> finished_steps;
};
GardenNews what_grew(const Garden& before, const Garden& after);

}  // namespace tallystick
