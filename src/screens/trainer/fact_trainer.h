#pragma once

#include <cstdint>
#include <optional>
#include <variant>

#include "learning/facts/trainer.h"
#include "screens/parts/goal.h"
#include "screens/parts/question/question.h"
#include "screens/screen.h"

namespace tallystick {

class FactTrainer {
 public:
  static constexpr ScreenInfo info{.route = "trainer",
                                   .title = translatable("Fact Trainer"),
                                   .invitation = translatable("Five minutes on the facts you need"),
                                   .personal = true,
                                   .home_option = "path"};

  // `op` as a link has it: 1 to 4, or 5 for the mix.
  struct ChooseOperation {
    int number = 0;
  };
  struct SwitchTable {
    int table = 0;
  };
  // Goes to the path, or leaves it for facts of one's own choosing.
  struct SwitchPath {};
  struct TellAge {
    int age = 0;
  };
  // Begins a session: the first, or one more.
  struct Start {};
  struct HandIn {};
  using Action = std::variant<Question::Action, ChooseOperation, SwitchTable, SwitchPath, TellAge, Start, HandIn>;

  using Stage = WorkStage;

  explicit FactTrainer(Shared& shared);
  void update(const Action& action, Shared& shared);
  void receive(const Event& event, Shared& shared);

  // Whether the start card asks the child's age: only where nothing else says where placement should begin.
  [[nodiscard]] bool asks_age(const Shared& shared) const;

  // In place of `facts`.
  bool on_path = false;
  // Before the session, once the history has loaded.
  std::optional<PathPlace> place;
  FactChoice facts;
  std::optional<Goal> goal;
  Stage stage = Stage::waiting;
  Trainer session;
  Question question;
  // Moment::active_milliseconds when the last star was earned, for motion.
  double star_earned_at = -1e9;

 private:
  [[nodiscard]] FluencyLimit limit(const Shared& shared) const;
  void show_choice(Shared& shared);
  void switch_table(int table, Shared& shared);
  void find_step(const Shared& shared);
  void begin(Shared& shared);
  void take_answer(const Answer& answer, Shared& shared);
  void ask_next(Shared& shared);

  // From the link, where it replaces the pupil's own. 0 is `off`.
  std::optional<int> limit_;
  Random random_;
};

}  // namespace tallystick
