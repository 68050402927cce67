#pragma once

#include <optional>
#include <string>
#include <variant>

#include "learning/garden/garden.h"
#include "screens/parts/lesson/shown_lesson.h"
#include "screens/screen.h"

namespace tallystick {

class MyGarden {
 public:
  static constexpr ScreenInfo info{
      .route = "garden", .title = translatable("My garden"), .personal = true, .is_reached_by_link = true};

  struct LookAt {
    Plant plant;
  };
  struct GoBack {};
  struct PrintCertificate {
    int step = 1;
  };
  using Action = std::variant<LookAt, GoBack, ShownLesson::Replay, PrintCertificate>;

  explicit MyGarden(Shared& shared);
  void update(const Action& action, Shared& shared);
  void receive(const Event& event, Shared& shared);

  // What the companion says.
  [[nodiscard]] std::string summary(const Words& words) const;

  // No beds until the record has loaded.
  Garden garden;
  int step = 1;
  int stars_earned = 0;
  // The plant last looked at. Its lesson is on show in the garden's place.
  std::optional<Plant> plant;
  std::optional<ShownLesson> lesson;

 private:
  void look_at(const Plant& chosen, Shared& shared);

  Mastery mastery_;
};

}  // namespace tallystick
