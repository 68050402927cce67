// The learning benchmark: five minutes a day on the path, for a school year. docs/measurements.md has the method.

#include <algorithm>
#include <array>
#include <cstdio>
#include <future>
#include <span>
#include <string>
#include <string_view>

#include "side_reports.h"
#include "skills_year.h"
#include "year.h"

namespace simulated {
namespace {

struct Row {
  std::string name;
  Tally tutor;
  Tally leitner;
  Tally oracle;

  void operator+=(const Row& other) {
    tutor += other.tutor;
    leitner += other.leitner;
    oracle += other.oracle;
  }
  [[nodiscard]] double lead(Share Tally::* gain) const { return (tutor.*gain).mean() / (leitner.*gain).mean(); }
};

// Tuning is quick, and does not see the seeds that are reported.
Row run_children(const Kind& kind, Model model, bool tuning) {
  Row row;
  const int first_seed = (tuning ? 0 : 10'000) + (100 * kind.grade) + (20 * static_cast<int>(model));
  for (int seed = first_seed; seed < first_seed + (tuning ? 2 : 10); ++seed) {
    row.tutor += run_year({kind, model, seed, make_tutor});
    row.leitner += run_year({kind, model, seed, make_leitner});
    // The oracle is slow, and varies little.
    if (seed == first_seed && !tuning) row.oracle += run_year({kind, model, seed, make_oracle});
  }
  return row;
}

void print(const Row& row) {
  std::printf("| %s |", row.name.c_str());
  for (Share Tally::* const gain : {&Tally::gain_by_day_20, &Tally::gain_by_day_120}) {
    std::printf(" %.0f / %.0f", (row.tutor.*gain).mean(), (row.leitner.*gain).mean());
    if ((row.oracle.*gain).whole > 0) std::printf(" / %.0f", (row.oracle.*gain).mean());
    std::printf(" | %.2f× |", row.lead(gain));
  }
  std::printf(" %.2f×, %.2f× |", row.lead(&Tally::recall_by_day_20), row.lead(&Tally::recall_by_day_120));
  const Tally& tutor = row.tutor;
  for (const Share& share :
       {tutor.right, tutor.time_on_fluent, tutor.with_zero, tutor.finished, tutor.fluent_when_finished}) {
    if (share.whole > 0) {
      std::printf(" %.0f%% |", share.percent());
    } else {
      std::printf(" – |");
    }
  }
  std::printf("\n");
}

void print_targets(std::span<const Row> kinds, const Row& all) {
  const auto least = [&](auto measure) { return measure(std::ranges::min(kinds, {}, measure)); };
  const auto at_least = [](const char* name, double figure, double target) {
    std::printf("%s: %.2f (target at least %g: %s)\n", name, figure, target, verdict(figure >= target));
  };
  const auto under = [](const char* name, double figure, double target) {
    std::printf("%s: %.2f (target under %g: %s)\n", name, figure, target, verdict(figure < target));
  };
  at_least("\nGain by day 20, over Leitner's", all.lead(&Tally::gain_by_day_20), 1.15);
  at_least("Gain by day 120, over Leitner's", all.lead(&Tally::gain_by_day_120), 1.05);
  at_least("The least of those for any kind", least([](const Row& row) {
             return std::min(row.lead(&Tally::gain_by_day_20), row.lead(&Tally::gain_by_day_120));
           }),
           1);
  under("Time on fluent facts, %", all.tutor.time_on_fluent.percent(), 30);
  under("Facts with a 0, %", all.tutor.with_zero.percent(), 5);
  at_least("Fluent when a plan is called finished, %", all.tutor.fluent_when_finished.percent(), 90);
  at_least("Right at the first asking, least for any kind, %",
           least([](const Row& row) { return row.tutor.right.percent(); }), 75);
}

void report_learning(bool tuning) {
  std::printf("Fluent facts gained (tutor / Leitner / oracle), and the tutor's other measures\n\n");
  std::printf("| Child | By day 20 | Lead | By day 120 | Lead | Leads in recall | Right | On fluent facts | ");
  std::printf(
      "With a 0 | Finished | Fluent then |\n| --- | --- | --- | --- | --- | --- | --- | --- | --- | --- | --- |\n");
  std::vector<Row> kinds;
  std::array<Row, all_models.size()> models;
  Row all{"All"};
  for (const Kind& kind : all_kinds()) {
    std::array<std::future<Row>, all_models.size()> running;
    for (std::size_t i = 0; i < running.size(); ++i)
      running[i] = std::async(std::launch::async, run_children, kind, all_models[i], tuning);
    Row& row = kinds.emplace_back(Row{kind.name});
    for (std::size_t i = 0; i < running.size(); ++i) {
      const Row part = running[i].get();
      for (Row* sum : {&row, &models[i], &all}) *sum += part;
    }
    print(row);
  }
  for (std::size_t i = 0; i < models.size(); ++i) {
    models[i].name = "All, by " + std::string(name(all_models[i]));
    print(models[i]);
  }
  print(all);
  print_targets(kinds, all);
}

// L: is a lesson, P: its picture, ✗ a miss, … a slow answer, and * a stage that the child lacks.
void print_sessions(std::string_view kind_name, bool has_skills) {
  for (const Kind& kind : all_kinds()) {
    if (kind.name.find(kind_name) == std::string::npos) continue;
    for (const Model model : all_models) {
      std::printf("\n\n# %s, by %s", kind.name.c_str(), std::string(name(model)).c_str());
      run_year({.kind = kind, .model = model, .prints_sessions = true, .has_skills = has_skills});
    }
  }
}

}  // namespace
}  // namespace simulated

int main(int argc, char** argv) {
  bool tuning = false;
  bool has_skills = false;
  bool is_of_growth = false;
  const char* trials = nullptr;
  for (int i = 1; i < argc; ++i) {
    if (std::string_view(argv[i]) == "--tuning") {
      tuning = true;
    } else if (std::string_view(argv[i]) == "--skills") {
      has_skills = true;
    } else if (std::string_view(argv[i]) == "--growth") {
      is_of_growth = true;
    } else if (std::string_view(argv[i]) == "--sessions" && i + 1 < argc) {
      simulated::print_sessions(argv[i + 1], has_skills);
      return 0;
    } else if (argv[i][0] != '-' && trials == nullptr) {
      trials = argv[i];
    } else {
      std::fputs(
          "Usage: bench_learning [--skills|--growth] [--tuning] [TRIALS.csv], or bench_learning [--skills] --sessions "
          "CHILD\n",
          stderr);
      return 2;
    }
  }
  if (has_skills || is_of_growth) {
    (is_of_growth ? simulated::report_growth : simulated::report_skills)(tuning);
    return 0;
  }
  if (trials != nullptr && !simulated::report_forecasts(trials)) return 1;
  simulated::report_learning(tuning);
  simulated::report_steady_children();
  if (!tuning) simulated::report_chance_hints();
  simulated::report_replay_time();
  return 0;
}
