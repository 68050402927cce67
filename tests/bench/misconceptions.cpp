// How well Friday's page groups simulated children by a planted misconception. docs/measurements.md has the method.

#include <cstdio>
#include <string_view>

#include "classroom/reports/planted_misconceptions.h"

int main(int argc, char** argv) {
  using namespace tallystick::samples;
  // Tuning does not see the seeds that are reported.
  const bool tuning = argc > 1 && std::string_view(argv[1]) == "--tuning";
  const auto print = [](const char* name, const Grouping& grouping) {
    std::printf("| %s | %.0f%% of %d | %.1f%% of %d |\n", name, 100.0 * grouping.grouped_rightly / grouping.planted,
                grouping.planted, 100.0 * grouping.flagged / grouping.others, grouping.others);
  };
  std::printf("| Pinned skill | Grouped for the right cause | Others flagged |\n| --- | --- | --- |\n");
  Grouping all;
  for (const Planting& planting : plantings) {
    Grouping own;
    for (std::uint64_t seed = 0; seed < (tuning ? 8U : 20U); ++seed)
      add_class(own, planting, seed + (tuning ? 0 : 1000));
    print(planting.skill, own);
    all = {all.planted + own.planted, all.grouped_rightly + own.grouped_rightly, all.others + own.others,
           all.flagged + own.flagged};
  }
  print("All", all);
  const bool is_met = 100 * all.grouped_rightly >= 85 * all.planted && 100 * all.flagged <= 5 * all.others;
  std::printf("\nAt least 85%% grouped, and at most 5%% flagged: %s\n", is_met ? "met" : "MISSED");
  return 0;
}
