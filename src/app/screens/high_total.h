#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <variant>

#include "app/shared.h"
#include "core/high_total.h"

namespace tallystick {

struct HighTotal {
  static constexpr ScreenInfo info{.route = "high-total",
                                   .title = translatable("High Total"),
                                   .invitation = translatable("Roll the dice with a friend")};

  struct Player {
    std::string typed_name;
    // Set while the name is that of a pupil who was picked.
    std::string pupil;
    // Of the pupils on offer.
    std::size_t page = 0;
    int wins = 0;
  };

  struct TypeName {
    std::size_t player = 0;
    std::string text;
  };
  struct PickPupil {
    std::size_t player = 0;
    std::string id;
  };
  struct MorePupils {
    std::size_t player = 0;
  };
  struct Roll {};
  struct NewGame {};
  using Action = std::variant<TypeName, PickPupil, MorePupils, Roll, NewGame>;

  explicit HighTotal(Shared& shared);
  void update(const Action& action, Shared& shared);

  // Never blank, and never the same for both.
  [[nodiscard]] std::string name(std::size_t player, const Words& words) const;
  // `NAME: 7 + 12 = 19`, and `NAME won` or `Tie`. Empty before the first roll.
  [[nodiscard]] std::string line(std::size_t player, const Words& words) const;
  [[nodiscard]] std::string result(const Words& words) const;

  std::array<Player, 2> players;
  std::optional<Round> round;
  int ties = 0;
  int rolls = 0;
  double rolled_at = 0;
  Random random;
};

}  // namespace tallystick
