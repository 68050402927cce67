#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "app/words/words.h"
#include "learning/sitting.h"
#include "learning/written/worked_steps.h"
#include "screens/parts/lesson/shown_lesson.h"

namespace tallystick {

// A lesson that was chosen for this child.
struct Teaching {
  FactLesson lesson;
  // What of it stands beside the question from the start: the whole `lesson`, its `picture`, or `none` until `Show me`.
  Support support = Support::none;
};

// Help with one question. It grows with each miss: a hint, then a picture and a strategy, then the answer.
// The times are Moment::active_milliseconds.
class Help {
 public:
  // Past the last step it shows the last.
  struct ShowStep {
    std::size_t step = 0;
  };
  // A fact's lesson, or one more step of a longer problem.
  struct ShowMe {};

  explicit Help(const Problem& problem = {}) : problem_(problem) {}

  void teach(const Teaching& teaching, double now);
  void note_miss(const Answer& answer, double now);
  void show(ShowStep request);
  void show_me(double now);
  void replay_lesson(Shared& shared);

  // The most that has been on show.
  [[nodiscard]] Support support() const { return support_; }
  [[nodiscard]] bool is_on_show() const { return has_card() || lesson_; }
  // With a hint, a picture or a step. A lesson has a card of its own.
  [[nodiscard]] bool has_card() const {
    return ((!hint_.empty() || (miss_ && is_indirect())) && !hint_is_stale_) || shows_picture() || step_ ||
           (states_answer_ && is_indirect());
  }
  [[nodiscard]] bool shows_picture() const { return misses_ >= 2 && !step_ && !lesson_; }
  [[nodiscard]] const std::optional<ShownLesson>& lesson() const { return lesson_; }
  [[nodiscard]] const Problem& problem() const { return problem_; }
  // It has no steps until they are on offer.
  [[nodiscard]] const WorkedSteps& work() const { return work_; }
  // The one on show.
  [[nodiscard]] std::optional<std::size_t> step() const { return step_; }

  // `Hint: …`, or empty.
  [[nodiscard]] std::string hint_text(const Words& words) const;
  // Empty where no step is on show.
  [[nodiscard]] std::string step_text(const Words& words) const;
  // `6 × 7 = 42`, once the answer has been given away, or empty.
  [[nodiscard]] std::string answer_text() const;

 private:
  [[nodiscard]] bool is_indirect() const { return problem_ != problem_.calculation(); }
  void go_to_step(std::size_t step);
  void show_whole_lesson(const Fact& fact, double now);

  Problem problem_;
  Support support_ = Support::none;
  bool states_answer_ = false;
  std::optional<FactLesson> own_lesson_;
  std::optional<ShownLesson> lesson_;
  int misses_ = 0;
  std::optional<Answer> miss_;
  // Its sentences, in English.
  std::vector<const char*> hint_;
  // A hint that has not helped gives way to the strategy.
  bool hint_is_stale_ = false;
  WorkedSteps work_;
  std::optional<std::size_t> step_;
};

// `6 × 7 = 42`
std::string fact_text(const Problem& problem);

}  // namespace tallystick
