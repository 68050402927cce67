#pragma once

#include <cstdint>

#include "learning/sitting.h"

namespace tallystick {

// A child who looks away for minutes has not practised for minutes.
inline constexpr int most_milliseconds_a_fact = 30'000;
inline constexpr int most_milliseconds_a_skill = 90'000;
// What a question with no time of its own counts for, at most.
inline constexpr int untimed_milliseconds = 15'000;

// Whether a child is trying. Wild guesses raise the doubt, and earnest first tries and right answers of the child's own
// bring it down.
class GuessWatch {
 public:
  // Every try, in order.
  void add(const Answer& answer);

  // These are about the last try.
  // Its time. An untimed one still has the clock's whole seconds.
  [[nodiscard]] int milliseconds() const { return milliseconds_; }
  // Only such a try earns stars or a sprout. One wild guess is forgiven afterwards.
  [[nodiscard]] bool is_earnest() const { return !was_wild_ && doubt_ <= 1; }
  // It takes more than one bad question to say so. A right answer is then luck, or a copy.
  [[nodiscard]] bool is_guessing() const { return doubt_ >= guessing; }

 private:
  static constexpr int guessing = 4;

  std::int64_t last_answered_ = 0;
  int milliseconds_ = 0;
  int doubt_ = 0;
  bool was_wild_ = false;
};

}  // namespace tallystick
