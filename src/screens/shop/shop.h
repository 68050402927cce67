#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>

#include "app/shop/belongings.h"
#include "learning/garden/garden.h"
#include "screens/screen.h"

namespace tallystick {

class Shop {
 public:
  static constexpr ScreenInfo info{.route = "shop",
                                   .title = translatable("Shop"),
                                   .personal = true,
                                   .is_reached_by_link = true,
                                   .comes_later = true};

  enum class Shelf : std::uint8_t { companions, dressing_up, garden };
  static Shelf shelf_of(const Item& item);

  // Puts on or takes off what the child has, and tries on what they have not.
  struct Pick {
    const Item* item = nullptr;
  };
  struct Buy {};
  struct UndoBuying {};
  using Action = std::variant<Shelf, Pick, Buy, UndoBuying>;

  // The last one, while it can be undone.
  struct Purchase {
    std::string id;
    const Item* replaced = nullptr;
    // Moment::active_milliseconds.
    double made_at = 0;
  };

  explicit Shop(Shared& shared);
  void update(const Action& action, Shared& shared);
  void receive(const Event& event, Shared& shared);

  [[nodiscard]] int stars_left(const Shared& shared) const;
  // Whether `picked` is for sale, and the pupil can pay.
  [[nodiscard]] bool can_buy(const Shared& shared) const;
  // What the companion says.
  [[nodiscard]] std::string advice(const Shared& shared) const;

  // No beds until the record has loaded.
  Garden garden;
  Shelf shelf = Shelf::companions;
  const Item* picked = nullptr;
  int times_picked = 0;
  std::optional<Purchase> purchase;

 private:
  void pick(const Item& item, Shared& shared);
  void buy_picked(Shared& shared);
  void undo(Shared& shared);

  int stars_earned_ = 0;
};

}  // namespace tallystick
