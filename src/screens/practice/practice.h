#pragma once

#include <cstddef>
#include <optional>
#include <variant>

#include "core/drill.h"
#include "screens/parts/question/question.h"
#include "screens/parts/round/goal.h"
#include "screens/parts/round/round.h"
#include "screens/parts/skills/skill_link.h"
#include "screens/screen.h"

namespace tallystick {

// The questions of a drill, or of a teacher's list.
class DrillSource final : public Source {
 public:
  DrillSource(Drill chosen, Random random) : drill(std::move(chosen)), first_random_(random) {}

  // Each beginning starts from the first question, so that a seeded link gives every pupil the same ones. `left` was
  // waiting after so many were finished.
  void begin(int finished, std::optional<Problem> left);
  std::optional<Task> next(std::int64_t now) override;

  Drill drill;

 private:
  Random first_random_;
  Random random_;
  std::optional<Problem> left_;
  std::optional<Problem> previous_;
  std::size_t asked_ = 0;
};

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
  struct ChooseRegrouping {
    std::optional<bool> regroups;
  };
  struct SwitchColumns {};
  // In a small window they are under the stage.
  struct GoToSettings {};
  struct ResetCounters {};
  // Begins an assignment, or goes on past its goal.
  struct Start {};
  struct HandIn {};
  using Action = std::variant<Question::Action, ChooseOperation, ChooseLevel, ChooseKind, ChooseBonds, ChooseRegrouping,
                              SwitchColumns, GoToSettings, ResetCounters, Start, HandIn>;

  explicit Practice(Shared& shared);
  void update(const Action& action, Shared& shared);
  void receive(const Event& event, Shared& shared);

  DrillSource source;
  // Where the link has them, they are asked in its place.
  LinkedSkills skills;
  // Only an assignment has a card before its questions, and one after.
  Round round;
  int correct = 0;
  int incorrect = 0;
  // From `Reset counters` to the next response.
  bool offers_change_of_pupil = false;
  int times_settings_sought = 0;
  int times_settings_changed = 0;

 private:
  [[nodiscard]] Source& asked() { return skills.drill ? *skills.drill : static_cast<Source&>(source); }
  // A skill's stage comes from the child's own record.
  [[nodiscard]] bool needs_history() const { return skills.drill && skills.drill->choice.list.empty(); }
  void begin(Shared& shared);
  void ask_first(Shared& shared);
  void count(const Answer& answer, Shared& shared);
  void change_drill(Shared& shared);
};

}  // namespace tallystick
