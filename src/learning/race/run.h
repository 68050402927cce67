#pragma once

#include <optional>
#include <vector>

#include "learning/race/pace.h"

namespace tallystick {

// Of a race alone, and the most that a turn against a friend can take.
inline constexpr int race_milliseconds = 60'000;
// In place of that minute, for a child whose sessions are untimed.
inline constexpr int untimed_race_questions = 12;
inline constexpr int turns_each = 2;
inline constexpr int questions_a_turn = 4;

// One child's part in a race. docs/games.md has the rules.
struct RaceRun {
  bool is_timed = true;
  // Against a friend. Alone, every right answer goes as far as any other.
  std::optional<Pace> usual;
  // Every response.
  std::vector<Answer> answers;

  [[nodiscard]] int finished() const;
  [[nodiscard]] int right_first_time() const;
  // It never falls as answers are added.
  [[nodiscard]] int metres() const;
  // As it stood after so long, or with no clock after so many questions.
  [[nodiscard]] RaceRun so_far(int milliseconds, int questions) const;
};

}  // namespace tallystick
