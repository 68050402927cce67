#include <cmath>
#include <cstdio>

#include "side_reports.h"
#include "year.h"

namespace simulated {
namespace {

void print_growth(const std::string& name, const Tally& tally) {
  std::printf("| %s | %.0f | %.0f | %.0f | %.0f | %.0f | %.0f |\n", name.c_str(), tally.shown_by_day_20.mean(),
              tally.overnight_by_day_20.mean(), tally.gain_by_day_20.mean(), tally.shown_by_day_120.mean(),
              tally.overnight_by_day_120.mean(), tally.gain_by_day_120.mean());
}

// Tuning does not see the seeds that are reported.
Tally live_years(const Kind& kind, Model model, bool tuning, Share& error) {
  Tally tally;
  const int first_seed = (tuning ? 0 : 20'000) + (100 * kind.grade) + (20 * static_cast<int>(model));
  for (int seed = first_seed; seed < first_seed + (tuning ? 1 : 5); ++seed) {
    const Tally one = run_year({kind, model, seed});
    error += {std::abs(one.shown_by_day_120.part - one.gain_by_day_120.part), 1};
    tally += one;
  }
  return tally;
}

}  // namespace

void report_growth(bool tuning) {
  std::puts(
      "| Children | Day 20: shown | Known next morning | A week on | Day 120: shown | Next morning | A week on |");
  std::puts("| --- | --- | --- | --- | --- | --- | --- |");
  Tally all;
  Tally knowers;
  Share error;
  Share knowers_error;
  for (const Model model : all_models) {
    Tally of_model;
    for (const Kind& kind : all_kinds()) {
      // The desk has this child's whole record, which the simulation does not keep.
      if (!kind.has_new_device_daily) of_model += live_years(kind, model, tuning, error);
    }
    print_growth(std::string(name(model)), of_model);
    all += of_model;
    knowers += live_years({.grade = 4, .background = {{1, 1, 1, 1, 1}}}, model, tuning, knowers_error);
  }
  print_growth("All of those", all);
  print_growth("Knew it all", knowers);

  for (const auto& [days, ratio] : {std::pair{20, all.shown_by_day_20.mean() / all.gain_by_day_20.mean()},
                                    {120, all.shown_by_day_120.mean() / all.gain_by_day_120.mean()}}) {
    std::printf("\nGain shown over what is known a week on, by day %d: %.2f (0.8 to 1.2: %s)", days, ratio,
                verdict(std::abs(ratio - 1) <= 0.2));
  }
  std::printf("\nA child's gain is out by %.0f facts on average, by day 120", error.mean());
  std::printf("\nGain shown for a child who knew it all, by day 20: %.1f (at most 10: %s)\n",
              knowers.shown_by_day_20.mean(), verdict(knowers.shown_by_day_20.mean() <= 10));
}

}  // namespace simulated
