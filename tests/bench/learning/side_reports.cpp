#include "side_reports.h"

#include <algorithm>
#include <cstdio>
#include <ctime>
#include <vector>

#include "core/drill.h"
#include "learning/digits.h"
#include "learning/facts/mastery.h"
#include "learning/written/mistakes.h"

namespace simulated {

using namespace tallystick;

void report_chance_hints() {
  constexpr int trials = 100'000;
  std::printf("\nWrong answers, drawn evenly from those with as many digits as the right one, that get a hint\n\n");
  std::printf("| Level | + | − | × | ÷ |\n| --- | --- | --- | --- | --- |\n");
  Random random(1);
  for (const Level level : {Level::one, Level::two, Level::three, Level::four}) {
    std::printf("| %d |", static_cast<int>(level));
    for (const Operation operation : all_operations) {
      const Drill drill{.operations = {operation}, .level = level};
      int hints = 0;
      for (int trial = 0; trial < trials; ++trial) {
        const Problem problem = next_problem(drill, random, std::nullopt, 0);
        const auto above = static_cast<int>(place_value(digit_count(problem.answer())));
        std::int64_t response = problem.answer();
        while (response == problem.answer()) response = random.between(above == 10 ? 0 : above / 10, above - 1);
        hints += diagnose(problem, response).empty() ? 0 : 1;
      }
      std::printf(" %.1f%% |", 100.0 * hints / trials);
    }
    std::printf("\n");
  }
}

void report_replay_time() {
  constexpr int lessons = 200;
  Random random(1);
  std::vector<Sitting> year(lessons);
  std::vector<const Sitting*> sittings;
  std::int64_t now = 0;
  for (Sitting& sitting : year) {
    sitting.started = now += seconds_a_day;
    for (int i = 0; i < 50; ++i) {
      const Problem problem = next_problem({}, random, std::nullopt, 0);
      sitting.answers.push_back({problem, problem.answer() + (random.one_in(5) ? 1 : 0), 1, 3000, now + i});
    }
    sittings.push_back(&sitting);
  }
  std::vector<double> times;
  int answers = 0;
  for (int run = 0; run < 21; ++run) {
    const std::clock_t start = std::clock();
    answers = Mastery(sittings, now).answered();
    times.push_back(1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
  }
  std::ranges::sort(times);
  std::printf("\nReplaying %d answers: %.2f ms of processor time (median of %zu)\n", answers, times[times.size() / 2],
              times.size());
}

}  // namespace simulated
