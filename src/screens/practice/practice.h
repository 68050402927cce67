#pragma once

#include <cstddef>
#include <optional>
#include <variant>

#include "core/drill.h"
#include "screens/parts/question/question.h"
#include "screens/parts/round/goal.h"
#include "screens/screen.h"

namespace tallystick {

class Practice {
 public:
  static constexpr ScreenInfo info{.route = "practice",
                                   .title = translatable("Practice"),
                                   .invitation = translatable("Add, subtract, multiply and divide"),
                                   .personal = true};

  // `op` as a link has it: 1 to 4, or 5 for the mix.
  struct ChooseOperation {
    int number = 0;
  };
  struct ChooseLevel {
    Level level = Level::one;
  };
  // A position in `question_kinds`.
  struct ChooseKind {
    std::size_t kind = 0;
  };
  struct ChooseBonds {
    int total = 0;
  };
  struct SwitchColumns {};
  struct ResetCounters {};
  // Begins an assignment, or goes on past its goal.
  struct Start {};
  struct HandIn {};
  using Action = std::variant<Question::Action, ChooseOperation, ChooseLevel, ChooseKind, ChooseBonds, SwitchColumns,
                              ResetCounters, Start, HandIn>;

  // Only an assignment has a stage before its questions, and one after.
  using Stage = WorkStage;

  explicit Practice(Shared& shared);
  void update(const Action& action, Shared& shared);
  void receive(const Event& event, Shared& shared);

  Drill drill;
  std::optional<Goal> goal;
  Stage stage = Stage::asking;
  Question question;
  int correct = 0;
  int incorrect = 0;
  // From `Reset counters` to the next response.
  bool offers_change_of_pupil = false;

 private:
  Problem draw_problem();
  void begin(Shared& shared);
  void take_answer(const Answer& answer, Shared& shared);
  void change_drill(Shared& shared);

  // Each beginning starts from the first, so that a seeded link gives every pupil the same questions.
  Random first_random_;
  Random random_;
  std::optional<Problem> previous_;
  std::size_t asked_ = 0;
};

}  // namespace tallystick
