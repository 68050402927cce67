#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "app/art.h"
#include "app/words/words.h"
#include "classroom/roster/roster.h"

namespace tallystick {

// Who comes to live in a finished bed.
struct Keeper {
  Art art{};
  // With its article, to begin a sentence.
  const char* name = "";
};

// The pictures and words in which a child sees their facts, skills and stars. The code keeps the garden's terms for
// all worlds: a plant is a fact, a bed is a step and a tree is a skill. The words are in English.
struct World {
  enum class Kind : std::uint8_t { garden, space, calm };
  using Count = std::string (*)(const Words& words, int count);

  Kind kind = Kind::garden;
  // Records hold it, so it never changes.
  std::string_view id;
  const char* name = "";
  const char* home = "";
  Art art{};
  Art tree = Art::deciduous_tree;
  Art water = Art::droplet;
  std::span<const Keeper> keepers;
  // What stands there before anything is bought.
  std::span<const Art> sky;
  std::span<const Art> hill;
  Count sprouts = nullptr;
  Count flowers = nullptr;
  Count watered = nullptr;
  Count trees_grown = nullptr;
  // These two have a place for a count of plants, and for a keeper.
  const char* grown = "";
  const char* keeper_comes = "";
  // What the companion suggests before there is any work.
  const char* first_call = "";

  [[nodiscard]] const Keeper& keeper_of(int step) const {
    return keepers[static_cast<std::size_t>(step - 1) % keepers.size()];
  }
  // It tells a neighbour nothing of how far the child has come.
  [[nodiscard]] std::string bed_name(const Words& words, int step) const;
  // `3 flowers, 1 sprout`
  [[nodiscard]] std::string growth_text(const Words& words, int in_flower, int sprouting) const;
};

// The garden is the first.
std::span<const World> all_worlds();
const World& world_of(const Roster& roster, std::string_view pupil);
void choose_world(Roster& roster, std::string_view pupil, const World& world);

}  // namespace tallystick
