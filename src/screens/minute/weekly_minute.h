#pragma once

#include <optional>
#include <variant>
#include <vector>

#include "learning/check/minute.h"
#include "screens/parts/question/question.h"
#include "screens/parts/round/round.h"
#include "screens/screen.h"

namespace tallystick {

// One minute of facts with no verdict and no help, once a week.
class WeeklyMinute : Source {
 public:
  static constexpr ScreenInfo info{.route = minute_route,
                                   .title = translatable("Weekly minute"),
                                   .invitation = translatable("Weekly minute"),
                                   .personal = true,
                                   .is_reached_by_link = true,
                                   .comes_later = true};

  struct Start {};
  // A child who does not know one need not spend their minute on it.
  struct Skip {};
  using Action = std::variant<Question::Action, Start, Skip>;

  explicit WeeklyMinute(Shared& shared);
  void update(const Action& action, Shared& shared);
  void receive(const Event& event, Shared& shared);

  // The link's, or else that of the pupil's plan.
  [[nodiscard]] MinuteMix mix(const Shared& shared) const;

  Round round;
  // This week's score, and the best of earlier weeks on the same mix.
  int digits = 0;
  std::optional<int> best_before;

 private:
  std::optional<Task> next(std::int64_t now) override;
  void note(const Answer& answer) override;
  void recall(const Shared& shared);
  void begin(Shared& shared);
  void ask_another(Shared& shared);

  std::optional<MinuteMix> linked_mix_;
  std::vector<Problem> questions_;
  std::size_t answered_ = 0;
  // Minutes of this week that were broken off. The next go has other numbers.
  int broken_off_ = 0;
};

}  // namespace tallystick
