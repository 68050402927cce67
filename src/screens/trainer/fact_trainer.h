#pragma once

#include <cstdint>
#include <optional>
#include <variant>

#include "screens/parts/round/goal.h"
#include "screens/parts/session/session.h"
#include "screens/screen.h"

namespace tallystick {

class FactTrainer {
 public:
  static constexpr ScreenInfo info{.route = "trainer",
                                   .title = translatable("Fact Trainer"),
                                   // It is an activity, but Home has its own button for it.
                                   .invitation = "",
                                   .personal = true,
                                   .is_reached_by_link = true};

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
  using Action = std::variant<Question::Action, ChooseOperation, SwitchTable, SwitchPath, TellAge, Start>;

  explicit FactTrainer(Shared& shared);
  void update(const Action& action, Shared& shared);
  void receive(const Event& event, Shared& shared);

  // Whether the start card asks the child's age: where no plan says where placement should begin, until they are
  // placed.
  [[nodiscard]] bool asks_age(const Shared& shared) const;

  // Either takes the place of `facts`: the path, or one bed of the garden.
  bool on_path = false;
  std::optional<int> step;
  // Before the session, once the history has loaded.
  std::optional<PathPlace> place;
  // As it was just told. It is not stored.
  std::optional<int> age;
  FactChoice facts;
  Round round;
  Session session;

 private:
  void show_choice(Shared& shared);
  void switch_table(int table, Shared& shared);
  void find_step(const Shared& shared);
  void begin(Shared& shared);

  // From the link, where it replaces the pupil's own. 0 is `off`.
  std::optional<int> limit_;
  Random random_;
};

}  // namespace tallystick
