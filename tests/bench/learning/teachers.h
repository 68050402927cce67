#pragma once

#include <cstdint>
#include <memory>

#include "learners.h"

namespace simulated {

inline constexpr int questions_a_day = 60;

// A way of choosing questions.
class Teacher {
 public:
  virtual ~Teacher() = default;
  virtual void start_lesson(double time) = 0;
  virtual Card ask() = 0;
  // The first try, which took `seconds` and ended at `time`. After a miss the pupil works out the answer.
  virtual void hear(Card card, bool right, double seconds, double time) = 0;
};

std::unique_ptr<Teacher> make_random_drill(std::uint64_t seed);
// Five boxes, due after 1, 2, 4, 8 and 16 days. Spare questions go to new facts, then to the lowest box.
std::unique_ptr<Teacher> make_leitner(std::uint64_t seed);
// The real Trainer, with its mastery replayed from the record before every lesson.
std::unique_ptr<Teacher> make_tutor(std::uint64_t seed);

}  // namespace simulated
