#include "learning/garden/garden.h"

#include <algorithm>

#include "learning/path/path.h"

namespace tallystick {

int Bed::count(Growth growth) const { return static_cast<int>(std::ranges::count(plants, growth, &Plant::growth)); }

int Garden::count(Growth growth) const {
  int all = 0;
  for (const Bed& bed : beds) all += bed.count(growth);
  return all;
}

Garden grow_garden(const Mastery& mastery, FluencyLimit limit, std::int64_t now) {
  if (limit) limit = std::max(*limit, default_fluency_seconds);
  Garden garden;
  for (int step = 1; step <= path_length; ++step) {
    Bed bed{.step = step};
    for (const Fact& fact : step_facts(step)) {
      Plant plant{fact};
      if (const bool flowers = mastery.has_been_fluent(fact, limit); flowers || mastery.has_been_right(fact)) {
        plant.growth = flowers ? Growth::flower : Growth::sprout;
        plant.is_thirsty = mastery.is_due(fact, now);
      }
      bed.plants.push_back(plant);
    }
    bed.is_finished = 10 * bed.count(Growth::flower) >= 9 * std::ssize(bed.plants);
    garden.beds.push_back(std::move(bed));
  }
  return garden;
}

GardenNews what_grew(const Garden& before, const Garden& after) {
  GardenNews news;
  std::ptrdiff_t flowers = 0;
  for (std::size_t bed = 0; bed < std::min(before.beds.size(), after.beds.size()); ++bed) {
    const Bed& was = before.beds[bed];
    const Bed& now = after.beds[bed];
    if (now.is_finished && !was.is_finished) news.finished_steps.push_back(now.step);
    for (std::size_t i = 0; i < now.plants.size(); ++i) {
      const Plant& plant = now.plants[i];
      if (was.plants[i].is_thirsty && !plant.is_thirsty) ++news.watered;
      if (plant.growth <= was.plants[i].growth) continue;
      news.grown.insert(plant.growth == Growth::flower ? news.grown.begin() + flowers++ : news.grown.end(), plant);
    }
  }
  return news;
}

}  // namespace tallystick
