#include "app/world.h"

#include <array>

#include "app/shop/belongings.h"
#include "learning/path/path.h"

namespace tallystick {
namespace {

constexpr std::string_view world_field = "world";

constexpr std::array<Keeper, path_length> animals{{
    {Art::snail, translatable("A snail")},
    {Art::honeybee, translatable("A bee")},
    {Art::baby_chick, translatable("A chick")},
    {Art::turtle, translatable("A tortoise")},
    {Art::rabbit, translatable("A rabbit")},
    {Art::duck, translatable("A duck")},
    {Art::hedgehog, translatable("A hedgehog")},
    {Art::chipmunk, translatable("A squirrel")},
    {Art::ewe, translatable("A sheep")},
    {Art::otter, translatable("An otter")},
    {Art::deer, translatable("A deer")},
    {Art::parrot, translatable("A parrot")},
    {Art::flamingo, translatable("A flamingo")},
    {Art::llama, translatable("A llama")},
    {Art::peacock, translatable("A peacock")},
}};
constexpr std::array<Keeper, path_length> crew{{
    {Art::robot, translatable("A robot")},
    {Art::alien, translatable("An alien")},
    {Art::racing_car, translatable("A rover")},
    {Art::crab, translatable("A crater crab")},
    {Art::satellite, translatable("A probe")},
    {Art::octopus, translatable("A moon octopus")},
    {Art::flying_saucer, translatable("A flying saucer")},
    {Art::microbe, translatable("A giant microbe")},
    {Art::dragon_face, translatable("A star dragon")},
    {Art::shark, translatable("A sky shark")},
    {Art::wolf, translatable("A moon wolf")},
    {Art::t_rex, translatable("A space dinosaur")},
    {Art::whale, translatable("A star whale")},
    {Art::eagle, translatable("A solar eagle")},
    {Art::lion, translatable("A cosmic lion")},
}};
constexpr std::array medals{Keeper{Art::sports_medal, translatable("A medal")}};

constexpr std::array garden_sky{Art::cloud, Art::sun_with_face};
constexpr std::array garden_hill{Art::deciduous_tree, Art::house, Art::deciduous_tree};
constexpr std::array space_sky{Art::globe_showing_americas, Art::comet};
constexpr std::array space_hill{Art::satellite_antenna, Art::rocket, Art::telescope};

constexpr std::array<World, 3> worlds{{
    {.kind = World::Kind::garden,
     .id = "garden",
     .name = translatable("Garden"),
     .home = translatable("My garden"),
     .art = Art::tulip,
     .keepers = animals,
     .sky = garden_sky,
     .hill = garden_hill,
     .sprouts = [](const Words& words, int n) { return words.plural("{0} sprout", "{0} sprouts", n); },
     .flowers = [](const Words& words, int n) { return words.plural("{0} flower", "{0} flowers", n); },
     .watered = [](const Words& words,
                   int n) { return words.plural("You watered {0} plant.", "You watered {0} plants.", n); },
     .trees_grown = [](const Words& words, int n) { return words.plural("{0} tree grew!", "{0} trees grew!", n); },
     .grown = translatable("You grew {0}!"),
     .keeper_comes = translatable("{0} comes to live in your garden!"),
     .first_call = translatable("Let's plant your garden.")},
    {.kind = World::Kind::space,
     .id = "space",
     .name = translatable("Space"),
     .home = translatable("My galaxy"),
     .art = Art::ringed_planet,
     .tree = Art::rocket,
     .water = Art::battery,
     .keepers = crew,
     .sky = space_sky,
     .hill = space_hill,
     .sprouts = [](const Words& words, int n) { return words.plural("{0} moon", "{0} moons", n); },
     .flowers = [](const Words& words, int n) { return words.plural("{0} planet", "{0} planets", n); },
     .watered = [](const Words& words,
                   int n) { return words.plural("You recharged {0} planet.", "You recharged {0} planets.", n); },
     .trees_grown = [](const Words& words,
                       int n) { return words.plural("{0} rocket was upgraded!", "{0} rockets were upgraded!", n); },
     .grown = translatable("You discovered {0}!"),
     .keeper_comes = translatable("{0} joins your base!"),
     .first_call = translatable("Ready for launch.")},
    {.kind = World::Kind::calm,
     .id = "calm",
     .name = translatable("Calm"),
     .home = translatable("My collection"),
     .art = Art::leaf_fluttering_in_wind,
     .keepers = medals,
     .sprouts = [](const Words& words,
                   int n) { return words.plural("{0} fact on the way", "{0} facts on the way", n); },
     .flowers = [](const Words& words, int n) { return words.plural("{0} fact learned", "{0} facts learned", n); },
     .watered = [](const Words& words,
                   int n) { return words.plural("You reviewed {0} fact.", "You reviewed {0} facts.", n); },
     .trees_grown = [](const Words& words,
                       int n) { return words.plural("You moved on in {0} skill.", "You moved on in {0} skills.", n); },
     .grown = "{0}.",
     .keeper_comes = translatable("{0} is yours."),
     .first_call = translatable("Begin when you are ready.")},
}};

}  // namespace

std::string World::bed_name(const Words& words, int step) const {
  // Constellations have these Latin names in every language. Neither list is in any order that a child could read.
  constexpr std::array<const char*, path_length> constellations{"Orion",  "Lyra",   "Phoenix", "Draco",  "Cygnus",
                                                                "Aquila", "Hydra",  "Pegasus", "Vela",   "Andromeda",
                                                                "Lynx",   "Taurus", "Carina",  "Gemini", "Perseus"};
  // TRANSLATORS: Plants, as the names of groups of facts.
  constexpr std::array<const char*, path_length> plants{
      translatable("Willow"), translatable("Clover"),  translatable("Poppy"),  translatable("Maple"),
      translatable("Mint"),   translatable("Jasmine"), translatable("Fern"),   translatable("Bamboo"),
      translatable("Daisy"),  translatable("Cedar"),   translatable("Orchid"), translatable("Lavender"),
      translatable("Ivy"),    translatable("Lily"),    translatable("Holly")};
  const auto place = static_cast<std::size_t>(step - 1);
  return kind == Kind::space ? constellations[place] : words(plants[place]);
}

std::string World::growth_text(const Words& words, int in_flower, int sprouting) const {
  if (in_flower > 0 && sprouting > 0) return flowers(words, in_flower) + ", " + sprouts(words, sprouting);
  return sprouting > 0 ? sprouts(words, sprouting) : flowers(words, in_flower);
}

std::span<const World> all_worlds() { return worlds; }

const World& world_of(const Roster& roster, std::string_view pupil) {
  const std::string_view id = choice_of(roster, pupil, world_field);
  for (const World& world : worlds) {
    if (world.id == id) return world;
  }
  return worlds[0];
}

void choose_world(Roster& roster, std::string_view pupil, const World& world) {
  roster.set({table::choices, pupil, world_field}, world.id);
}

}  // namespace tallystick
