#include "app/shop/items.h"

#include <array>

#include "app/words/words.h"

namespace tallystick {
namespace {

using enum Slot;

// TRANSLATORS: Things in the shop. Each has a small tile, so keep to one or two short words.
constexpr auto items = std::to_array<Item>({
    {"fox", companion, 0, Art::fox, translatable("Fox")},
    {"panda", companion, 0, Art::panda, translatable("Panda")},
    {"koala", companion, 0, Art::koala, translatable("Koala")},
    {"dog", companion, 0, Art::dog_face, translatable("Dog")},
    {"tiger", companion, 0, Art::tiger_face, translatable("Tiger")},
    {"monkey", companion, 0, Art::monkey_face, translatable("Monkey")},
    {"hamster", companion, 0, Art::hamster, translatable("Hamster")},
    {"pig", companion, 0, Art::pig_face, translatable("Pig")},
    {"robot", companion, 0, Art::robot, translatable("Robot")},
    {"alien", companion, 0, Art::alien, translatable("Alien")},
    {"dragon", companion, 0, Art::dragon_face, translatable("Dragon")},
    {"wolf", companion, 0, Art::wolf, translatable("Wolf")},
    {"bow", hat, 3, Art::ribbon, translatable("Bow")},
    {"hair-flower", hat, 6, Art::hibiscus, translatable("Hair flower")},
    {"sun-hat", hat, 10, Art::womans_hat, translatable("Sun hat")},
    {"top-hat", hat, 15, Art::top_hat, translatable("Top hat")},
    {"scholar-cap", hat, 25, Art::graduation_cap, translatable("Scholar cap")},
    {"crown", hat, 50, Art::crown, translatable("Crown")},
    {"glasses", glasses, 8, Art::glasses, translatable("Glasses")},
    {"sunglasses", glasses, 20, Art::sunglasses, translatable("Sunglasses")},
    {"lollipop", toy, 4, Art::lollipop, translatable("Lollipop")},
    {"balloon", toy, 5, Art::balloon, translatable("Balloon")},
    {"teddy-bear", toy, 10, Art::teddy_bear, translatable("Teddy bear")},
    {"basketball", toy, 10, Art::basketball, translatable("Basketball")},
    {"ice-cream", toy, 12, Art::soft_ice_cream, translatable("Ice cream")},
    {"paints", toy, 15, Art::artist_palette, translatable("Paints")},
    {"drum", toy, 18, Art::drum, translatable("Drum")},
    {"skateboard", toy, 20, Art::skateboard, translatable("Skateboard")},
    {"guitar", toy, 25, Art::guitar, translatable("Guitar")},
    {"trumpet", toy, 25, Art::trumpet, translatable("Trumpet")},
    {"magic-wand", toy, 35, Art::magic_wand, translatable("Magic wand")},
    {"diamond", toy, 45, Art::gem_stone, translatable("Diamond")},
    {"mushroom", lawn, 3, Art::mushroom, translatable("Mushroom")},
    {"ladybird", lawn, 5, Art::lady_beetle, translatable("Ladybird")},
    {"pumpkin", lawn, 10, Art::jack_o_lantern, translatable("Pumpkin")},
    {"snowman", lawn, 15, Art::snowman_without_snow, translatable("Snowman")},
    {"bicycle", lawn, 18, Art::bicycle, translatable("Bicycle")},
    {"tractor", lawn, 25, Art::tractor, translatable("Tractor")},
    {"train", lawn, 35, Art::locomotive, translatable("Train")},
    {"dinosaur", lawn, 60, Art::sauropod, translatable("Dinosaur")},
    {"fir-tree", hill, 5, Art::evergreen_tree, translatable("Fir tree")},
    {"palm-tree", hill, 12, Art::palm_tree, translatable("Palm tree")},
    {"tent", hill, 15, Art::tent, translatable("Tent")},
    {"slide", hill, 20, Art::playground_slide, translatable("Slide")},
    {"fountain", hill, 25, Art::fountain, translatable("Fountain")},
    {"cottage", hill, 30, Art::house_with_garden, translatable("Cottage")},
    {"circus", hill, 40, Art::circus_tent, translatable("Circus")},
    {"carousel", hill, 45, Art::carousel_horse, translatable("Carousel")},
    {"big-wheel", hill, 55, Art::ferris_wheel, translatable("Big wheel")},
    {"roller-coaster", hill, 65, Art::roller_coaster, translatable("Roller coaster")},
    {"castle", hill, 75, Art::castle, translatable("Castle")},
    {"butterfly", sky, 4, Art::butterfly, translatable("Butterfly")},
    {"kite", sky, 8, Art::kite, translatable("Kite")},
    {"rainbow", sky, 20, Art::rainbow, translatable("Rainbow")},
    {"plane", sky, 25, Art::airplane, translatable("Plane")},
    {"helicopter", sky, 30, Art::helicopter, translatable("Helicopter")},
    {"planet", sky, 40, Art::ringed_planet, translatable("Planet")},
    {"spaceship", sky, 50, Art::flying_saucer, translatable("Spaceship")},
    {"rocket", sky, 60, Art::rocket, translatable("Rocket")},
});

}  // namespace

std::span<const Item> all_items() { return items; }

const Item* find_item(std::string_view id) {
  for (const Item& item : items) {
    if (item.id == id) return &item;
  }
  return nullptr;
}

}  // namespace tallystick
