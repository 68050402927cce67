#include "app/shop/belongings.h"

#include <algorithm>

#include "classroom/roster/fields.h"

namespace tallystick {
namespace {

constexpr std::string_view purchases = "purchases";
constexpr int highest_price = 10'000;
// In the order of Slot.
constexpr std::array<std::string_view, 4> choice_fields{"companion", "hat", "glasses", "toy"};

}  // namespace

Belongings Belongings::of(const Roster& roster, std::string_view pupil) {
  Belongings belongings;
  std::vector<std::string_view> paid_for;
  for (const std::string& id : ids_of(roster, pupil)) {
    for (const VersionedTables::Entry& entry : roster.entries(purchases, id)) {
      const std::string_view purchase = entry.content->value;
      const std::string_view item = purchase.substr(purchase.find(' ') + 1);
      if (item.empty() || std::ranges::find(paid_for, item) != paid_for.end()) continue;
      paid_for.push_back(item);
      belongings.spent += static_cast<int>(roster_value::number_in(purchase, highest_price));
    }
  }
  for (const Item& item : all_items()) {
    if (item.price == 0 || std::ranges::find(paid_for, item.id) != paid_for.end()) belongings.items.push_back(&item);
  }
  return belongings;
}

bool Belongings::has(const Item& item) const { return std::ranges::find(items, &item) != items.end(); }

int Belongings::stars_left(int earned) const { return std::max(earned - spent, 0); }

std::string buy(Roster& roster, Random& random, std::string_view pupil, const Item& item) {
  std::string purchase = new_id(random);
  roster.set({purchases, pupil, purchase}, std::to_string(item.price) + " " + std::string(item.id));
  return purchase;
}

void give_back(Roster& roster, std::string_view pupil, std::string_view purchase) {
  roster.set({purchases, pupil, purchase}, "");
}

std::string_view choice_of(const Roster& roster, std::string_view pupil, std::string_view field) {
  for (const std::string& id : ids_of(roster, pupil)) {
    if (const Versioned* chosen = roster.find({table::choices, id, field})) return chosen->value;
  }
  return {};
}

Companion Companion::of(const Roster& roster, std::string_view pupil) {
  Companion companion;
  for (std::size_t slot = 0; slot < choice_fields.size(); ++slot) {
    const Item* item = find_item(choice_of(roster, pupil, choice_fields[slot]));
    if (item != nullptr && item->slot == static_cast<Slot>(slot)) companion.parts[slot] = item;
  }
  return companion;
}

const Item& Companion::animal(const World& world) const {
  return parts[0] != nullptr ? *parts[0] : *find_item(world.kind == World::Kind::space ? "robot" : "fox");
}

void dress_companion(Roster& roster, std::string_view pupil, Slot slot, const Item* item) {
  // An empty value would be no edit where only an alias has chosen.
  roster.set({table::choices, pupil, choice_fields[static_cast<std::size_t>(slot)]},
             item != nullptr ? item->id : "none");
}

}  // namespace tallystick
