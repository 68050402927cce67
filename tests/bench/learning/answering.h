#pragma once

#include <cstdint>

#include "learners.h"

// What a question costs a simulated pupil in seconds, whoever chose it.
namespace simulated {

inline constexpr double fluent_seconds = 6;
// After a miss: reading the hint, and a second try that is right.
inline constexpr double correction_seconds = 8;

enum class Help : std::uint8_t { none, picture, lesson };

struct Asked {
  Card card;
  Help help = Help::none;
};

struct Try {
  bool right = false;
  bool recalled = false;
  double seconds = 0;
};

// On average, with the typing. A weak memory is slow to come.
double recall_seconds(double recall);
// The chance that the answer comes from memory, and within `fluent_seconds`.
double fluency(double recall);

// The pupil's first try. Reading a lesson teaches what a correction does, and no more.
Try first_try(const Learner& learner, const Asked& asked, double time, Dice& dice);

}  // namespace simulated
