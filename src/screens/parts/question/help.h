#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "app/words/words.h"
#include "learning/sitting.h"
#include "learning/written/worked_steps.h"

namespace tallystick {

// Help with one question, which grows with each miss: a hint, then a picture and a strategy, then worked steps.
class Help {
 public:
  // Past the last step it shows the last.
  struct ShowStep {
    std::size_t step = 0;
  };

  void note_miss(const Answer& answer);
  void show(ShowStep request);

  [[nodiscard]] bool is_on_show() const { return !hint_.empty() || misses_ >= 2; }
  [[nodiscard]] bool shows_picture() const { return misses_ >= 2 && !step_; }
  [[nodiscard]] const Problem& problem() const { return problem_; }
  // It has no steps until they are on offer.
  [[nodiscard]] const WorkedSteps& work() const { return work_; }
  // The one on show.
  [[nodiscard]] std::optional<std::size_t> step() const { return step_; }

  // `Hint: …`, or empty.
  [[nodiscard]] std::string hint_text(const Words& words) const;
  // Empty where no step is on show.
  [[nodiscard]] std::string step_text(const Words& words) const;

 private:
  Problem problem_;
  int misses_ = 0;
  // Its sentences, in English.
  std::vector<const char*> hint_;
  // A hint that has not helped gives way to the strategy.
  bool hint_is_stale_ = false;
  WorkedSteps work_;
  std::optional<std::size_t> step_;
};

}  // namespace tallystick
