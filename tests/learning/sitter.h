#pragma once

#include <algorithm>
#include <optional>
#include <utility>

#include "learning/facts/trainer.h"

namespace tallystick::samples {

// Puts a Trainer's tasks to a simulated pupil, as the screens' round does to a child.
class Sitter {
 public:
  Sitter() = default;
  Sitter(TrainerPlan plan, Mastery mastery, Random random, std::int64_t now)
      : trainer_(std::move(plan), std::move(mastery), random) {
    move_on(now);
  }

  [[nodiscard]] bool is_done() const { return is_done_; }
  [[nodiscard]] std::optional<int> number_to_type() const {
    return task_.is_typing ? std::optional(task_.problem.left) : std::nullopt;
  }
  [[nodiscard]] const Problem& problem() const { return task_.problem; }
  [[nodiscard]] Fact fact() const { return as_fact(task_.problem).value_or(Fact{}); }
  [[nodiscard]] Support support() const { return task_.teaching ? task_.teaching->support : Support::none; }
  [[nodiscard]] int misses() const { return misses_; }
  [[nodiscard]] float progress() const { return trainer_.progress(); }
  [[nodiscard]] const PathPlace& place() const { return trainer_.place(); }
  [[nodiscard]] std::string terms() const { return trainer_.terms().text(); }
  [[nodiscard]] SessionSummary summary() const { return trainer_.summary(); }
  [[nodiscard]] const Mastery& mastery() const { return trainer_.mastery(); }

  [[nodiscard]] Trainer& trainer() { return trainer_; }

  // What goes into the record, if anything.
  struct Result {
    bool right = false;
    std::optional<Answer> answer;
    std::optional<Typing> typing;
  };

  // `shown` is any help beyond `support()`.
  Result respond(std::int64_t response, int milliseconds, std::int64_t now, Support shown = Support::none) {
    if (is_done_) return {};
    const Answer answer{task_.problem, response, ++misses_, milliseconds, now, std::max(shown, support())};
    Result result{.right = answer.is_right()};
    if (!task_.is_typing) result.answer = answer;
    if (task_.is_typing && result.right) result.typing = as_typing(answer);
    trainer_.note(answer);
    if (result.right) move_on(now);
    return result;
  }

 private:
  void move_on(std::int64_t now) {
    const std::optional<Task> next = trainer_.next(now);
    is_done_ = !next;
    task_ = next.value_or(Task{});
    misses_ = 0;
  }

  Trainer trainer_;
  Task task_;
  int misses_ = 0;
  bool is_done_ = true;
};

}  // namespace tallystick::samples
