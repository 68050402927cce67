#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <variant>

#include "core/games/high_total.h"
#include "screens/parts/question/question.h"
#include "screens/parts/round/round.h"
#include "screens/screen.h"

namespace tallystick {

class HighTotal : Source {
 public:
  static constexpr ScreenInfo info{.route = "high-total",
                                   .title = translatable("High Total"),
                                   .invitation = translatable("Roll the dice with a friend"),
                                   .comes_later = true};

  // In `add` each player works out their own total, and `chart` shows what comes up most.
  enum class Mode : std::uint8_t { plain, add, chart };

  struct Player {
    std::string typed_name;
    // Whether it is the name of the pupil in this player's seat. Any other name is a guest's.
    bool is_pupils_name = false;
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
  // For the chart alone: nobody wins these.
  struct ThrowMany {
    int throws = 0;
  };
  struct ChooseMode {
    Mode mode = Mode::plain;
  };
  struct Roll {
    bool by_key = false;
  };
  struct NewGame {};
  using Action = std::variant<TypeName, PickPupil, ThrowMany, ChooseMode, Roll, NewGame, Question::Action>;

  explicit HighTotal(Shared& shared);
  void update(const Action& action, Shared& shared);
  void receive(const Event& event, Shared& shared);

  // Nothing for a tie, or while a total is still being worked out.
  [[nodiscard]] std::optional<std::size_t> winner() const;

  // Never blank, and never the same for both.
  [[nodiscard]] std::string name(std::size_t player, const Words& words) const;
  // `NAME: 7 + 12 = 19`, and `NAME won` or `Tie`. Each is empty until it is known.
  [[nodiscard]] std::string line(std::size_t player, const Words& words) const;
  [[nodiscard]] std::string result(const Words& words) const;
  [[nodiscard]] std::string instructions(const Words& words) const;
  // Whose total is being asked for.
  [[nodiscard]] std::string turn_text(const Words& words) const;
  [[nodiscard]] std::string commonest_text(const Words& words) const;

  Mode mode = Mode::plain;
  std::array<Player, 2> players;
  std::optional<Throws> throws;
  int ties = 0;
  int rolls = 0;
  // Moment::active_milliseconds when the last result showed.
  double decided_at = 0;
  TotalCounts totals;
  // The player whose total is being asked for.
  std::optional<std::size_t> adding;
  Round round;

 private:
  // The two totals of one roll.
  std::optional<Task> next(std::int64_t now) override;

  void type_name(const TypeName& typed, Shared& shared);
  void name_players(const Shared& shared);
  void choose_mode(Mode chosen, Shared& shared);
  void begin_again(Shared& shared);
  void throw_many(int count, Shared& shared);
  void roll(Roll press, Shared& shared);
  void follow_turn(Shared& shared);
  void zero_counters();
  void decide_round(Shared& shared);

  Random random_;
};

template <>
void View<HighTotal>::draw_icon(Page& page, const Rect& rect, const Hue& hue);

}  // namespace tallystick
