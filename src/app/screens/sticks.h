#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "app/number_entry.h"
#include "app/pile.h"
#include "app/shared.h"
#include "core/sticks.h"

namespace tallystick {

class Sticks {
 public:
  static constexpr ScreenInfo info{.route = "sticks",
                                   .title = translatable("Pick-Up Sticks"),
                                   .invitation = translatable("Don't take the last one!")};

  struct EditStart {
    std::string text;
  };
  struct ChooseFirst {
    Side side = Side::player;
  };
  struct ChooseSkill {
    Skill skill = Skill::medium;
  };
  struct Start {};
  struct Tap {
    std::size_t piece = 0;
  };
  using Action = std::variant<EditStart, ChooseFirst, ChooseSkill, Start, Tap, entry::Edit, entry::Submit>;

  struct Move {
    SticksPosition before;
    int taken = 0;
  };

  explicit Sticks(Shared& shared);
  void update(const Action& action, Shared& shared);

  // `Take 1 to 10`, `Computer took 3` and `You won`, each empty where it does not apply.
  [[nodiscard]] std::string range_text(const Words& words) const;
  [[nodiscard]] std::string reply_text(const Words& words) const;
  [[nodiscard]] std::string result_text(const Words& words) const;

  NumberEntry start_entry;
  Side first = Side::player;
  Skill skill = Skill::medium;

  // Nothing before the first game.
  std::optional<SticksPosition> position;
  std::vector<Move> moves;
  Pile pile;
  NumberEntry take_entry;

 private:
  void start_typed_game(Shared& shared);
  void begin(int sticks, Shared& shared);
  void take_typed_sticks(Shared& shared);
  void finish_turn(Shared& shared);
  bool move(std::int64_t count);

  Random random_;
};

}  // namespace tallystick
