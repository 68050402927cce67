#pragma once

#include <optional>
#include <span>
#include <vector>

#include "learning/facts/facts.h"
#include "learning/sitting.h"
#include "learning/timeline.h"

namespace tallystick {

// Of a race alone, and the most that a turn against a friend can take.
inline constexpr int race_milliseconds = 60'000;
// In place of that minute, for a child whose sessions are untimed.
inline constexpr int untimed_race_questions = 12;
inline constexpr int turns_each = 2;
inline constexpr int questions_a_turn = 4;

// For a right answer at the child's usual pace or slower, and for one that is twice as quick.
inline constexpr int least_metres = 10;
inline constexpr int most_metres = 20;
// Against a friend, for a child with no pace. It is about what those with one average.
inline constexpr int unpaced_metres = 13;

// The time that the child's latest first tries at these facts took, for each one that was right. None where too few
// were.
std::optional<int> usual_milliseconds(Sittings sittings, std::span<const Fact> raced, std::int64_t now);

// One child's part in a race. docs/games.md has the rules.
struct RaceRun {
  bool is_timed = true;
  // Alone, every right answer goes as far as any other.
  bool has_friend = false;
  // From usual_milliseconds(), before the race.
  std::optional<int> pace;
  // Every response.
  std::vector<Answer> answers;

  [[nodiscard]] int asked() const;
  [[nodiscard]] int finished() const;
  [[nodiscard]] int right_first_time() const;
  [[nodiscard]] int seconds() const;
  [[nodiscard]] int metres_for(const Answer& answer) const;
  [[nodiscard]] int metres() const;
  // As it stood after so long, or with no clock after so many questions.
  [[nodiscard]] RaceRun so_far(int milliseconds, int questions) const;
};

}  // namespace tallystick
