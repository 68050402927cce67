// Writes a form's CSV of a term's codes, for scripts/bench desk. Usage: bench_codes PUPILS NOW
#include <cstdio>
#include <cstdlib>
#include <string>

#include "classroom/codes/hand_in_code.h"
#include "learning/timeline.h"

using namespace tallystick;

int main(int count, char** arguments) {
  constexpr int weeks = 12;
  constexpr int answers_a_day = 60;
  if (count != 3) return 2;
  const std::int64_t start = std::strtoll(arguments[2], nullptr, 10) - (seconds_a_day * 7 * weeks);
  Random random(1);
  std::puts("Week,Code");
  for (auto left = std::strtol(arguments[1], nullptr, 10); left-- > 0;) {
    Roster roster;
    const std::string id = add_pupil(roster, random, "Pupil " + std::to_string(1000 + left));
    const std::string device = new_id(random);
    std::vector<Batch> batches;
    for (int day = 0; day < 7 * weeks; ++day) {
      if (day % 7 < 2) continue;
      Sitting sitting{
          .activity = Activity::trainer, .started = start + (day * seconds_a_day), .device = device, .sequence = day};
      for (std::int64_t i = 0; i < answers_a_day; ++i) {
        const Problem problem{Operation::multiply, random.between(0, 10), random.between(0, 10)};
        const std::int64_t response = problem.answer() + (random.one_in(6) ? problem.left : 0);
        sitting.answers.push_back({problem, response, 1, random.between(900, 7000), sitting.started + (5 * i)});
      }
      batches.push_back({new_id(random), id, {}, sitting});
      if (day % 7 == 6)
        std::printf("%d,%s\n", day / 7, write_code(roster, id, batches, sitting.started + 3600).c_str());
    }
  }
}
