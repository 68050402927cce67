#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "app/shop/items.h"
#include "app/world.h"
#include "classroom/roster/roster.h"

namespace tallystick {

// What a pupil has bought, under any of their ids.
struct Belongings {
  std::vector<const Item*> items;
  // What was bought twice, on two devices, is paid for once.
  int spent = 0;

  static Belongings of(const Roster& roster, std::string_view pupil);

  [[nodiscard]] bool has(const Item& item) const;
  // Two devices may each have spent the same stars. Both purchases stand, and the next stars pay for them.
  [[nodiscard]] int stars_left(int earned) const;
};

// Gives the purchase's id.
std::string buy(Roster& roster, Random& random, std::string_view pupil, const Item& item);
void give_back(Roster& roster, std::string_view pupil, std::string_view purchase);

// A field of the pupil's choices. That of an alias stands until they make their own.
std::string_view choice_of(const Roster& roster, std::string_view pupil, std::string_view field);

// A pupil's companion, and what it wears and holds.
struct Companion {
  // By Slot. Null where it has none.
  std::array<const Item*, static_cast<std::size_t>(Slot::toy) + 1> parts{};

  static Companion of(const Roster& roster, std::string_view pupil);

  [[nodiscard]] const Item* in(Slot slot) const { return parts[static_cast<std::size_t>(slot)]; }
  // A child who has not picked one has their world's.
  [[nodiscard]] const Item& animal(const World& world) const;
};

// Null takes off what is there.
void dress_companion(Roster& roster, std::string_view pupil, Slot slot, const Item* item);

}  // namespace tallystick
