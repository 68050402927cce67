#include "screens/progress/legend.h"

namespace tallystick {

const Legend& Legend::of(const World& world) {
  // By World::Kind.
  static constexpr std::array<Legend, 3> legends{{
      // TRANSLATORS: A plant in the garden.
      {.growth = {translatable("Seed"), translatable("Sprout"), translatable("Flower")},
       .thirsty = translatable("{0}, thirsty"),
       .about_plants = translatable("Each seed is a fact. Get it right, and it grows."),
       .about_trees =
           translatable("Each tree is a skill. It grows with each stage, and bears fruit as you remember it.")},
      // TRANSLATORS: A fact, as something in space.
      {.growth = {translatable("Unexplored"), translatable("Moon"), translatable("Planet")},
       .thirsty = translatable("{0}, low on power"),
       .about_plants = translatable("Each dot is a fact. Get it right, and you discover it."),
       .about_trees =
           translatable("Each rocket is a skill. It grows with each stage, and collects crystals as you remember it.")},
      {.growth = {translatable("Not tried yet"), translatable("Learning"), translatable("I know it")},
       .thirsty = translatable("{0}, due for review"),
       .about_plants = translatable("Each circle is a fact. It fills as you learn it."),
       .about_trees = translatable("Each ring is a skill. It fills with each stage.")},
  }};
  return legends[static_cast<std::size_t>(world.kind)];
}

std::string Legend::state_text(const Words& words, const Plant& plant) const {
  const std::string name = words(growth[static_cast<std::size_t>(plant.growth)]);
  return plant.is_thirsty ? words(thirsty, name) : name;
}

}  // namespace tallystick
