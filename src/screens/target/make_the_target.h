#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <variant>
#include <vector>

#include "app/number_entry.h"
#include "core/games/target.h"
#include "screens/screen.h"

namespace tallystick {

// The game that a finished session opens. Its moves are play, so they are not recorded as answers.
class MakeTheTarget {
 public:
  static constexpr ScreenInfo info{.route = "target",
                                   .title = translatable("Make the Target"),
                                   .invitation = translatable("Make a number from four cards"),
                                   .personal = true,
                                   .comes_later = true};
  static constexpr int game_milliseconds = 120'000;
  // In place of the time, for a child who has no limit.
  static constexpr int untimed_targets = 6;

  enum class Stage : std::uint8_t { loading, locked, ready, playing, over };
  struct Start {};
  struct PickCard {
    std::size_t place = 0;
  };
  struct Undo {};
  // It costs nothing, and shows a way to the target.
  struct Skip {};
  using Action = std::variant<Start, PickCard, Operation, Undo, Skip>;

  explicit MakeTheTarget(Shared& shared);
  void update(const Action& action, Shared& shared);
  void receive(const Event& event, Shared& shared);

  [[nodiscard]] bool is_at_rest() const { return stage < Stage::playing; }
  [[nodiscard]] const TargetHand& hand() const { return hands_.back(); }
  // What to do next, or the move so far.
  [[nodiscard]] std::string prompt(const Words& words) const;

  Stage stage = Stage::loading;
  int level = 1;
  TargetDeal deal;
  std::optional<std::size_t> picked;
  std::optional<Operation> sign;
  int score = 0;
  int targets_made = 0;
  // At this level, before this game.
  int best = 0;
  // From 0 to 1. It changes only with a move, and the target in hand is always played out.
  float progress = 0;
  Feedback feedback;
  // Nothing has been pressed in this game.
  bool is_untouched = true;

 private:
  void recall(Shared& shared);
  void pick(std::size_t place, Shared& shared);
  void go_on(Shared& shared);
  void deal_next(Shared& shared);
  [[nodiscard]] bool only_adds() const { return target_level(level).operations == 1; }

  // One for each move, for `Undo`.
  std::vector<TargetHand> hands_{1};
  // These two are in Moment::active_milliseconds.
  double dealt_at_ = 0;
  double picked_at_ = 0;
  bool is_timed_ = true;
  Random random_;
};

template <>
void View<MakeTheTarget>::draw_icon(Page& page, const Rect& rect, const Hue& hue);

// For a child on that step. It has only operations that earlier steps have taught.
int target_level_for(int step);

}  // namespace tallystick
