#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "app/art.h"

namespace tallystick {

// Where an item goes. A child has one at a time of each of the first four, and the garden holds all of the rest.
enum class Slot : std::uint8_t { companion, hat, glasses, toy, lawn, hill, sky };

struct Item {
  // Records hold it, so it never changes.
  std::string_view id;
  Slot slot = Slot::companion;
  // In stars. A companion is free.
  int price = 0;
  Art art{};
  const char* name = "";

  [[nodiscard]] bool is_for_garden() const { return slot >= Slot::lawn; }
};

std::span<const Item> all_items();
// Null for one that this version lacks.
const Item* find_item(std::string_view id);

}  // namespace tallystick
