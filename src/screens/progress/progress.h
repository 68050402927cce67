#pragma once

#include <optional>
#include <variant>

#include "learning/facts/mastery.h"
#include "screens/screen.h"

namespace tallystick {

struct Progress {
  static constexpr ScreenInfo info{.route = "progress", .title = translatable("My progress"), .personal = true};

  struct ChooseOperation {
    Operation operation = Operation::add;
  };
  struct ChooseFact {
    Fact fact;
  };
  using Action = std::variant<ChooseOperation, ChooseFact>;

  explicit Progress(Shared& shared);
  void update(const Action& action, Shared& shared);
  void receive(const Event& event, Shared& shared);

  // Nothing until the pupil's record has loaded.
  std::optional<Mastery> mastery;
  // Whose grid is on show. At first it is that of the latest answer.
  Operation operation = Operation::multiply;
  std::optional<Fact> chosen_fact;
};

}  // namespace tallystick
