#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "learning/race/race_facts.h"
#include "learning/race/run.h"
#include "screens/parts/question/question.h"
#include "screens/parts/round/round.h"
#include "screens/screen.h"

namespace tallystick {

// docs/games.md has the rules.
class FactRace : Source {
 public:
  static constexpr ScreenInfo info{.route = "race",
                                   .title = translatable("Fact Race"),
                                   .invitation = translatable("Race yourself or a friend"),
                                   .comes_later = true};

  struct ChooseRival {
    bool is_friend = false;
  };
  // From the start card, or from the closing card for another race.
  struct Start {};
  // Begins the turn that is waiting.
  struct Go {};
  // From the closing card to the start card.
  struct Back {};
  struct TellAge {
    Seat seat = 0;
    int age = 0;
  };
  using Action = std::variant<Question::Action, ChooseRival, TellAge, Start, Go, Back>;

  explicit FactRace(Shared& shared);
  void update(const Action& action, Shared& shared);
  void receive(const Event& event, Shared& shared);

  // A lane is a seat's. Alone, the second is the child's last run.
  [[nodiscard]] std::size_t lanes() const { return with_friend || last_run ? 2 : 1; }
  [[nodiscard]] int metres(std::size_t lane) const;
  // Never the same for both.
  [[nodiscard]] std::string name(std::size_t lane, const Shared& shared) const;
  // None for a tie, or a first run.
  [[nodiscard]] std::optional<std::size_t> winner() const;
  [[nodiscard]] Seat seat() const { return with_friend ? static_cast<Seat>(turn) % seats : 0; }
  // How many questions this turn has. None where only the clock ends it.
  [[nodiscard]] std::optional<int> turn_length() const;

  // Whether nothing else says which facts suit the child in that seat.
  [[nodiscard]] bool asks_age(Seat seat, const Shared& shared) const;

  [[nodiscard]] std::string rules_text(const Shared& shared) const;
  [[nodiscard]] std::string turn_text(const Shared& shared) const;
  [[nodiscard]] std::string result_text(const Shared& shared) const;

  // None where each child races on their own facts.
  std::optional<FactChoice> facts;
  bool with_friend = false;
  std::array<std::optional<int>, seats> ages;

  // It pauses while the players change over.
  Round round;
  std::array<RaceRun, seats> runs;
  std::optional<RaceRun> last_run;
  // From 0, counting both children's.
  int turn = 0;
  int finished_in_turn = 0;
  // At the last response, so that nothing moves while the child thinks.
  int milliseconds_gone = 0;
  // Moment::active_milliseconds.
  double ended_at = 0;

 private:
  // Of one turn.
  std::optional<Task> next(std::int64_t now) override;
  void note(const Answer& answer) override;

  void show_start_card(Shared& shared);
  void load_friend(Shared& shared);
  // So that a reload keeps them.
  void show_friend_in_link(Shared& shared) const;
  void note_whether_finished(bool is_finished, Shared& shared) const;
  void begin_when_ready(Shared& shared);
  void line_up(Seat seat, const History& history, const Shared& shared);
  // Gives the id of its batch, or nothing.
  std::string recall_last_run(const std::string& terms, const Shared& shared);
  void begin_turn(Shared& shared);
  void end_turn(Shared& shared);

  Random random_;
  // Whose `ages` they are.
  std::array<std::string, seats> racers_;
  History friends_history_;
  // A guest's record may be many children's, so their pace comes from their races in this seat.
  std::array<std::vector<Sitting>, seats> raced_here_;
  std::array<FactDeck, seats> decks_;
  // `Start` was pressed, and waits for a record.
  bool wants_to_begin_ = false;
};

template <>
void View<FactRace>::draw_icon(Page& page, const Rect& rect, const Hue& hue);

}  // namespace tallystick
