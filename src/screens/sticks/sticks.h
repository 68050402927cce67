#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "app/number_entry.h"
#include "core/games/sticks.h"
#include "screens/screen.h"
#include "screens/sticks/pile.h"
#include "screens/sticks/sticks_coach.h"

namespace tallystick {

class Sticks {
 public:
  static constexpr ScreenInfo info{.route = "sticks",
                                   .title = translatable("Pick-Up Sticks"),
                                   .invitation = translatable("Don't take the last one!"),
                                   .comes_later = true};
  static constexpr const char* rules =
      translatable("Take turns picking up sticks: at least one, and at most half. Whoever takes the last stick loses.");

  // The computer's three are in the order of Strength.
  enum class Opponent : std::uint8_t { easy, medium, perfect, second_child };

  struct EditStart {
    std::string text;
  };
  struct Tap {
    std::size_t piece = 0;
  };
  // Opens the replay of a lost game, or turns to another of its moves.
  struct Replay {
    std::size_t move = 0;
  };
  // With the number in the box.
  struct Start {};
  // With the number of the last game.
  struct PlayAgain {};
  // From the move that is being replayed.
  struct Retry {};
  struct Undo {};
  struct AskForHint {};
  struct ChooseFirst {
    Side side = Side::player;
  };
  struct ChooseOpponent {
    Opponent opponent = Opponent::medium;
  };
  using Action = std::variant<EditStart, Tap, Replay, Start, PlayAgain, Retry, Undo, AskForHint, ChooseFirst,
                              ChooseOpponent, entry::Edit, entry::Submit>;

  explicit Sticks(Shared& shared);
  void update(const Action& action, Shared& shared);

  [[nodiscard]] bool against_friend() const { return opponent == Opponent::second_child; }
  [[nodiscard]] bool is_child(Side side) const { return side == Side::player || against_friend(); }
  [[nodiscard]] std::optional<Side> winner() const { return position ? sticks_winner(*position) : std::nullopt; }
  [[nodiscard]] bool can_undo() const;
  // Whether a child has just lost.
  [[nodiscard]] bool can_replay() const;
  // Games against the computer and games between friends are scored apart.
  [[nodiscard]] int wins(Side side) const { return wins_[score_index(side)]; }

  // `Take 1 to 10`, `Computer took 3`, and `You won` or whose turn it is. Each is empty where it does not apply.
  [[nodiscard]] std::string range_text(const Words& words) const;
  [[nodiscard]] std::string reply_text(const Words& words) const;
  [[nodiscard]] std::string headline(const Words& words) const;
  [[nodiscard]] std::string score_text(const Words& words, Side side) const;
  // For the replay.
  [[nodiscard]] std::string move_text(const Words& words, const SticksMove& move) const;

  NumberEntry start_entry;
  Side first = Side::player;
  Opponent opponent = Opponent::medium;

  // Nothing before the first game.
  std::optional<SticksPosition> position;
  int starting_sticks = 0;
  std::vector<SticksMove> moves;
  Pile pile;
  NumberEntry take_entry;
  SticksCoach coach;

 private:
  [[nodiscard]] std::size_t score_index(Side side) const {
    return static_cast<std::size_t>(side) + (against_friend() ? 2 : 0);
  }
  void choose_opponent(Opponent chosen, Shared& shared);
  void change_setting(std::string_view name, std::string_view value, bool changes_game, Shared& shared);
  void start_typed_game(Shared& shared);
  void begin(Shared& shared);
  void rewind(std::size_t move, Shared& shared);
  void undo(Shared& shared);
  void give_hint(Shared& shared);
  void replay(std::size_t move, Shared& shared);
  void tap(std::size_t piece, Shared& shared);
  void take_typed_sticks(Shared& shared);
  void finish_turn(Shared& shared);
  bool move(std::int64_t count);

  Random random_;
  std::array<int, 4> wins_{};
};

template <>
void View<Sticks>::draw_icon(Page& page, const Rect& rect, const Hue& hue);

}  // namespace tallystick
