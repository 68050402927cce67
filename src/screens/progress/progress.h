#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "learning/garden/garden.h"
#include "learning/journey/journey.h"
#include "learning/journey/ranks.h"
#include "learning/skills/standing.h"
#include "screens/parts/lesson/shown_lesson.h"
#include "screens/screen.h"

namespace tallystick {

// All that a child has done: their world, their ranks, their facts and the places that they have seen.
class Progress {
 public:
  static constexpr ScreenInfo info{.route = "progress",
                                   .title = translatable("My progress"),
                                   .personal = true,
                                   .other_route = "garden",
                                   .is_reached_by_link = true,
                                   .comes_later = true};

  enum class Tab : std::uint8_t { world, facts, places };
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
  struct ChooseOperation {
    Operation operation = Operation::add;
  };
  struct ChooseFact {
    Fact fact;
  };
  using Action = std::variant<Tab, LookAt, GoBack, ShownLesson::Replay, PrintCertificate, PrintTree, SwitchAllTrees,
                              ChooseOperation, ChooseFact>;

  explicit Progress(Shared& shared);
  void update(const Action& action, Shared& shared);
  void receive(const Event& event, Shared& shared);

  // What the companion says.
  [[nodiscard]] std::string summary(const Shared& shared) const;
  // Until the record has loaded, nothing below is known.
  [[nodiscard]] bool is_loaded() const { return !garden.beds.empty(); }

  Tab tab = Tab::world;
  Mastery mastery;
  Garden garden;
  int step = 1;
  Rank speed;
  Rank skills;
  // The days practised in each week that had any. Today counts once its session is done.
  std::vector<int> days_by_week;
  // The latest to be tended comes first.
  std::vector<SkillStanding> orchard;
  bool shows_all_trees = false;
  // The plant last looked at. Its lesson is on show in the page's place.
  std::optional<Plant> plant;
  std::optional<ShownLesson> lesson;
  // Whose grid is on show. At first it is that of the latest fact.
  Operation operation = Operation::multiply;
  std::optional<Fact> chosen_fact;

 private:
  void look_at(const Plant& chosen, Shared& shared);
  void recall(const Shared& shared);
};

}  // namespace tallystick
