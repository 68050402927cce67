#pragma once

#include <cstdint>

#include "learning/guessing.h"
#include "learning/sitting.h"

namespace tallystick {

inline constexpr int steps_to_a_star = 10;

struct Reward {
  int stars = 0;
  // Under `steps_to_a_star`.
  int toward_next = 0;
};

// A star for each minute of trying, right or wrong.
class StarTally {
 public:
  // `guesses` has had the answer.
  void add(const Answer& answer, const GuessWatch& guesses);
  void add(const Typing& typing);
  // From a record of version 1, whose stars stand: it gave one for ten right answers.
  void add_as_first_released(const Answer& answer);

  [[nodiscard]] Reward reward() const;

 private:
  std::int64_t milliseconds_ = 0;
  int on_question_ = 0;
};

}  // namespace tallystick
