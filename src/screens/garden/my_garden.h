#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "learning/garden/garden.h"
#include "learning/skills/standing.h"
#include "screens/parts/lesson/shown_lesson.h"
#include "screens/screen.h"

namespace tallystick {

class MyGarden {
 public:
  static constexpr ScreenInfo info{.route = "garden",
                                   .title = translatable("My garden"),
                                   .personal = true,
                                   .is_reached_by_link = true,
                                   .comes_later = true};

  struct LookAt {
    Plant plant;
  };
  struct GoBack {};
  struct PrintCertificate {
    int step = 1;
  };
  struct PrintTree {
    const Skill* skill = nullptr;
  };
  struct SwitchAllTrees {};
  using Action = std::variant<LookAt, GoBack, ShownLesson::Replay, PrintCertificate, PrintTree, SwitchAllTrees>;

  explicit MyGarden(Shared& shared);
  void update(const Action& action, Shared& shared);
  void receive(const Event& event, Shared& shared);

  // What the companion says.
  [[nodiscard]] std::string summary(const Words& words) const;

  // No beds until the record has loaded.
  Garden garden;
  int step = 1;
  int stars_earned = 0;
  // The latest to be tended comes first.
  std::vector<SkillStanding> orchard;
  bool shows_all_trees = false;
  // The plant last looked at. Its lesson is on show in the garden's place.
  std::optional<Plant> plant;
  std::optional<ShownLesson> lesson;

 private:
  void look_at(const Plant& chosen, Shared& shared);

  Mastery mastery_;
};

}  // namespace tallystick
