#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "app/words/words.h"
#include "learning/sitting.h"
#include "learning/source.h"
#include "learning/written/slips.h"
#include "learning/written/working.h"
#include "screens/parts/lesson/shown_lesson.h"

namespace tallystick {

inline constexpr int misses_until_answer = 3;

// Help with one question. It grows with each miss: a hint, then a picture and a strategy, then the answer.
// The times are Moment::active_milliseconds.
class Help {
 public:
  // A fact's lesson, or one more cell of a longer problem.
  struct ShowMe {};
  struct StepBack {};
  // A tap on one of the picture's counters. With none, counting begins again.
  struct Count {
    std::optional<int> counter;
  };

  explicit Help(const Problem& problem = {}, WrittenMethod method = {});

  // Unless it is open.
  void open_grid();
  void set_method(WrittenMethod method);
  // Takes away the hint and what the child wrote. What has been given away stays on show.
  void rub_out();

  void teach(const Teaching& teaching, double now);
  // For the first problem of a skill's stage: its picture and strategy, or the first of its steps on the grid.
  void teach_method();
  void note_miss(const Answer& answer, double now);
  void show_me(double now);
  // Unasked, in place of any hint. Only a question that came with a lesson has one.
  void show_lesson(double now);
  void count(std::optional<int> counter, Shared& shared);
  void step_back();
  void replay_lesson(Shared& shared);

  // The most that has been on show.
  [[nodiscard]] Support support() const { return support_; }
  [[nodiscard]] bool is_on_show() const { return has_card() || lesson_; }
  [[nodiscard]] bool has_hint() const { return miss_ && (!hint_.empty() || problem_.has_blank()) && !hint_is_stale_; }
  // With a hint, a picture or a step. A lesson has a card of its own.
  [[nodiscard]] bool has_card() const { return has_hint() || shows_picture() || step_; }
  [[nodiscard]] bool shows_picture() const;
  [[nodiscard]] bool has_missed() const { return misses_ > 0; }
  [[nodiscard]] bool states_answer() const { return states_answer_; }
  [[nodiscard]] const std::optional<ShownLesson>& lesson() const { return lesson_; }
  [[nodiscard]] const Problem& problem() const { return problem_; }
  // In the path's first steps: the counters that the child has tapped, in order. Otherwise none can be.
  [[nodiscard]] const std::optional<std::vector<int>>& counted() const { return counted_; }
  // The one on show, among the grid's.
  [[nodiscard]] std::optional<std::size_t> step() const { return step_; }
  // Whether a step is on show, and another is left.
  [[nodiscard]] bool has_next_step() const { return step_ && grid && grid->next_step(); }
  // The first wrong cell at the last miss, until it is changed.
  [[nodiscard]] std::optional<std::size_t> marked_cell() const;

  // `Hint: …`, or empty.
  [[nodiscard]] std::string hint_text(const Words& words) const;
  // Empty where no step is on show.
  [[nodiscard]] std::string step_text(const Words& words) const;
  // `6 × 7 = 42`, once the answer has been given away, or empty.
  [[nodiscard]] std::string answer_text() const;

  // The child and the worked steps write on the same one. Opening it is no help.
  std::optional<Working> grid;

 private:
  void show_next_step();
  void show_whole_lesson(const Fact& fact, double now);

  Problem problem_;
  WrittenMethod method_;
  Support support_ = Support::none;
  bool states_answer_ = false;
  std::optional<FactLesson> own_lesson_;
  std::optional<ShownLesson> lesson_;
  std::optional<std::vector<int>> counted_;
  int misses_ = 0;
  bool is_taught_ = false;
  std::optional<Answer> miss_;
  std::optional<Slip> slip_;
  // What the slip's cell held.
  std::optional<int> slipped_;
  // Its sentences, in English.
  std::vector<const char*> hint_;
  // A hint that has not helped gives way to the strategy.
  bool hint_is_stale_ = false;
  std::optional<std::size_t> step_;
};

}  // namespace tallystick
