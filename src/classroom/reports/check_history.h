#pragma once

#include <cstdint>
#include <vector>

#include "core/problem.h"

namespace tallystick {

struct CheckScore {
  // Unix seconds.
  std::int64_t when = 0;
  int right = 0;
  int questions = 0;
};

// 7 × 8 and 8 × 7 are one fact here, with the smaller number first.
struct MissedFact {
  Problem problem;
  // Numbers of pupils.
  int asked = 0;
  int missed = 0;
};

// What one pupil's finished checks on one assignment showed.
struct CheckHistory {
  // Oldest first.
  std::vector<CheckScore> scores;
  // Each as it went when it was last asked.
  std::vector<MissedFact> facts;
};

}  // namespace tallystick
