#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "learning/lessons/lesson.h"
#include "learning/sitting.h"

namespace tallystick {

// A lesson that was chosen for this child.
struct Teaching {
  FactLesson lesson;
  // What of it stands beside the question from the start: the whole `lesson`, its `picture`, or `none` until `Show me`.
  Support support = Support::none;
};

// One thing to ask.
struct Task {
  Problem problem;
  // A number to copy, as in `Type 47`. It is held as the problem 47 + 0.
  bool is_typing = false;
  std::optional<Teaching> teaching;
  // In a game for two, the seat of the child who answers.
  std::optional<std::size_t> seat;
  // In place of the problem: a SkillItem's text.
  std::string skill_item;
  // The lesson of its skill stands beside it from the start.
  bool is_taught = false;
  bool opens_grid = false;
  // What the keypad gains, where that changes from one task to the next.
  std::optional<std::string_view> keys;

  // As the record has it.
  [[nodiscard]] std::string question() const { return skill_item.empty() ? compact_text(problem) : skill_item; }
};

// Where a round's questions come from: a drill, a teacher's list, the daily session, a check, a race or the dice.
class Source {
 public:
  virtual ~Source() = default;

  // None ends the round. `now` is in Unix seconds.
  virtual std::optional<Task> next(std::int64_t now) = 0;
  // Every try at the last task, right or wrong.
  virtual void note(const Answer& /*answer*/) {}
  // Whether the last try was a guess, which gets no verdict but `Take your time`.
  [[nodiscard]] virtual bool was_guess() const { return false; }
};

}  // namespace tallystick
