#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace tallystick {

// The illustrations, by their names in the set. The build reads this list, and packs only these.
enum class Art : std::uint8_t {
  // Emblems
  star,
  cat_face,
  fish,
  rocket,
  heart_suit,
  cherry_blossom,
  rabbit_face,
  sun,
  sailboat,
  red_apple,
  owl,
  deciduous_tree,
  crescent_moon,
  automobile,
  bear,
  butterfly,
  house,
  frog,
  balloon,
  crown,
  lady_beetle,
  umbrella,
  cherries,
  mushroom,
  // Plants and the landscape
  wrapped_gift,
  seedling,
  tulip,
  sunflower,
  blossom,
  rose,
  hibiscus,
  droplet,
  herb,
  cloud,
  sun_with_face,
  // The beds' animals
  snail,
  honeybee,
  baby_chick,
  turtle,
  rabbit,
  duck,
  hedgehog,
  chipmunk,
  ewe,
  otter,
  deer,
  parrot,
  flamingo,
  llama,
  peacock,
  // Companions
  fox,
  panda,
  koala,
  dog_face,
  tiger_face,
  monkey_face,
  hamster,
  pig_face,
  // The shop
  ribbon,
  womans_hat,
  top_hat,
  graduation_cap,
  glasses,
  sunglasses,
  lollipop,
  teddy_bear,
  basketball,
  soft_ice_cream,
  artist_palette,
  drum,
  skateboard,
  guitar,
  trumpet,
  magic_wand,
  gem_stone,
  kite,
  rainbow,
  airplane,
  helicopter,
  ringed_planet,
  flying_saucer,
  evergreen_tree,
  palm_tree,
  tent,
  playground_slide,
  fountain,
  house_with_garden,
  circus_tent,
  carousel_horse,
  ferris_wheel,
  roller_coaster,
  castle,
  jack_o_lantern,
  snowman_without_snow,
  bicycle,
  tractor,
  locomotive,
  sauropod,
  // Screens and games
  abacus,
  pizza,
  bullseye,
  chequered_flag,
  stopwatch,
  bar_chart,
  busts_in_silhouette,
  clipboard,
  gear,
  sparkles,
  scroll,
  trophy,
  robot,
  locked,
  raised_back_of_hand,
};

// They come after the first screen, which does not wait for them.
struct Illustrations {
  // In the order of Art.
  std::vector<std::string> drawings;

  // Null until they have come.
  [[nodiscard]] const std::string* svg(Art art) const {
    const auto index = static_cast<std::size_t>(art);
    return index < drawings.size() ? &drawings[index] : nullptr;
  }
};

}  // namespace tallystick
