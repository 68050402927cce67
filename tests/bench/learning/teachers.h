#pragma once

#include <cstdint>
#include <memory>
#include <optional>

#include "answering.h"
#include "learners.h"

namespace simulated {

// A way of choosing questions. Times are in seconds.
class Teacher {
 public:
  virtual ~Teacher() = default;
  // Gives the seconds that it spends before the first question.
  virtual double start_day(double /*time*/) { return 0; }
  // Nothing where it ends the day early.
  virtual std::optional<Asked> ask(double time) = 0;
  // The first try, which ended at `time`. After a miss the pupil works out the answer.
  virtual void hear(const Try& /*first*/, double /*time*/) {}
};

struct Term {
  std::uint64_t seed = 0;
  // Only the oracle looks at the pupil.
  const Learner& learner;
};

std::unique_ptr<Teacher> make_random_drill(const Term& term);
// Five boxes, due after 1, 2, 4, 8 and 16 days. A slow answer counts as a miss. Spare questions go to new facts, then
// to the lowest box.
std::unique_ptr<Teacher> make_leitner(const Term& term);
// The real Trainer, with its mastery replayed from the record every day.
std::unique_ptr<Teacher> make_tutor(const Term& term);
// Sees inside the pupil, and may ask a fact any number of times and let the pupil miss any number.
std::unique_ptr<Teacher> make_oracle(const Term& term);

}  // namespace simulated
