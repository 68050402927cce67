#pragma once

#include <string>
#include <vector>

#include "classroom/support.h"

namespace tallystick {

// A simulated child's sittings, one a day. They miss one question in six, and take `seconds` on average.
inline std::vector<Batch> days_of_answers(const std::string& pupil, int days, int answers_a_day, int largest,
                                          int seconds, Random& random) {
  const std::string device = new_id(random);
  std::vector<Batch> batches;
  for (int number = 0; number < days; ++number) {
    Sitting sitting{Activity::trainer, monday + (number * day) + random.between(0, 20'000), -300, {}, {}, device,
                    number + 1};
    std::int64_t elapsed = sitting.started * 1000;
    Answer last;
    while (std::ssize(sitting.answers) < answers_a_day) {
      Answer answer{last.problem, 0, last.attempt + 1, random.between(seconds * 300, seconds * 1700)};
      if (last.is_right()) {
        answer.problem = {Operation::multiply, random.between(1, largest), random.between(1, largest)};
        answer.attempt = 1;
      }
      answer.response = answer.problem.answer() + (random.one_in(6) ? answer.problem.left : 0);
      answer.when = (elapsed += answer.milliseconds) / 1000;
      sitting.answers.push_back(last = answer);
    }
    batches.push_back({new_id(random), pupil, {}, sitting});
  }
  return batches;
}

inline std::size_t answers_in(const std::vector<Batch>& batches) {
  std::size_t count = 0;
  for (const Batch& batch : batches) count += batch.sitting.answers.size();
  return count;
}

}  // namespace tallystick
