// The learning benchmark: five minutes a day for four weeks, and the facts that are fluent a week later.
#include <algorithm>
#include <array>
#include <cmath>
#include <cstdio>
#include <string>
#include <string_view>

#include "learners.h"
#include "side_reports.h"
#include "teachers.h"

namespace simulated {
namespace {

constexpr int school_days = 20;
constexpr double seconds_a_session = 300;
constexpr double wanted_lead = 1.25;

using MakeTeacher = std::unique_ptr<Teacher> (*)(const Term&);

double morning(int school_day) {
  const int weekends = school_day / 5;
  return (school_day + (2 * weekends) + 0.4) * day;
}

double fluent_facts(const Learner& learner, double time) {
  double sum = 0;
  for (int i = 0; i < card_count; ++i) sum += fluency(learner.recall(Card::at(i), time));
  return sum;
}

// Sums over pupils.
struct Tally {
  int pupils = 0;
  double gained = 0;
  double gained_squared = 0;
  int unaided = 0;
  int right_unaided = 0;
  int lessons = 0;
  int needless_lessons = 0;

  [[nodiscard]] double gain() const { return gained / pupils; }
  [[nodiscard]] double deviation() const { return std::sqrt((gained_squared - (gained * gain())) / (pupils - 1)); }
  [[nodiscard]] double percent_right() const { return 100.0 * right_unaided / unaided; }
  [[nodiscard]] double percent_needless() const { return 100.0 * needless_lessons / std::max(lessons, 1); }
};

void run_day(Learner& learner, Teacher& teacher, double start, Dice& dice, Tally& tally) {
  for (double time = start + teacher.start_day(start); time < start + seconds_a_session;) {
    const auto asked = teacher.ask(time);
    if (!asked) return;
    const Try first = first_try(learner, *asked, time, dice);
    if (asked->help == Help::none) {
      ++tally.unaided;
      if (first.right) ++tally.right_unaided;
    } else if (asked->help == Help::lesson) {
      ++tally.lessons;
      if (learner.recall(asked->card, time) > 0.5) ++tally.needless_lessons;
    }
    time += first.seconds;
    teacher.hear(first, time);
    if (!first.right) time += correction_seconds;
    learner.practise(asked->card, time, first.recalled);
  }
}

struct Case {
  Model model = Model::repetition;
  double share_known = 0;
  int first_seed = 0;
};

Tally run_case(const Case& pupils, MakeTeacher make_teacher, int seeds) {
  const double test_time = morning(school_days - 1) + (7 * day);
  Tally tally{.pupils = seeds};
  for (int seed = pupils.first_seed; seed < pupils.first_seed + seeds; ++seed) {
    Dice dice(seed);
    const auto learner = make_learner(pupils.model, pupils.share_known, dice);
    const auto teacher = make_teacher({seed + 1'000'000U, *learner});
    const double before = fluent_facts(*learner, 0);
    for (int today = 0; today < school_days; ++today) run_day(*learner, *teacher, morning(today), dice, tally);
    const double gained = fluent_facts(*learner, test_time) - before;
    tally.gained += gained;
    tally.gained_squared += gained * gained;
  }
  return tally;
}

// Tuning is quick, and does not see the seeds that are reported.
void report_learning(bool tuning) {
  const int seeds = tuning ? 8 : 40;
  // The oracle is slow, and varies little.
  const int oracle_seeds = tuning ? 2 : 4;
  std::printf("Fluent facts gained of %d, mean ± standard deviation over %d seeds (right at the first asking)\n\n",
              card_count, seeds);
  std::printf("| Model | Known | Tutor | Random | Leitner | Oracle | Against Leitner | Lessons (already known) |\n");
  std::printf("| --- | --- | --- | --- | --- | --- | --- | --- |\n");
  std::array<double, 4> totals{};
  double least_lead = 100;
  double least_right = 100;
  double most_needless = 0;
  Tally all;
  for (const Model model : all_models) {
    for (const double share_known : {0.1, 0.5, 0.8}) {
      const Case pupils{model, share_known, tuning ? 1 : 1001};
      const std::array tallies{run_case(pupils, make_tutor, seeds), run_case(pupils, make_random_drill, seeds),
                               run_case(pupils, make_leitner, seeds), run_case(pupils, make_oracle, oracle_seeds)};
      std::printf("| %s | %.0f%% |", std::string(name(model)).c_str(), 100 * share_known);
      for (std::size_t i = 0; i < tallies.size(); ++i) {
        std::printf(" %.1f ± %.1f (%.0f%%) |", tallies[i].gain(), tallies[i].deviation(), tallies[i].percent_right());
        totals[i] += tallies[i].gain();
      }
      const auto& [tutor, random, leitner, oracle] = tallies;
      std::printf(" %.2f× | %.1f (%.0f%%) |\n", tutor.gain() / leitner.gain(), 1.0 * tutor.lessons / seeds,
                  tutor.percent_needless());
      all.lessons += tutor.lessons;
      all.needless_lessons += tutor.needless_lessons;
      least_lead = std::min(least_lead, tutor.gain() / leitner.gain());
      least_right = std::min(least_right, tutor.percent_right());
      most_needless = std::max(most_needless, tutor.percent_needless());
    }
  }
  const auto [tutor, random, leitner, oracle] = totals;
  std::printf("\nIn total: %.2f× Leitner (target %.2f×: %s), %.2f× random and %.2f× the oracle\n", tutor / leitner,
              wanted_lead, verdict(tutor >= wanted_lead * leitner), tutor / random, tutor / oracle);
  std::printf("Against Leitner, worst case: %.2f× (target 1×: %s)\n", least_lead, verdict(least_lead >= 1));
  std::printf("Right at the first asking, worst case: %.1f%% (target 75%%: %s)\n", least_right,
              verdict(least_right >= 75));
  std::printf("Lessons on facts already known: %.1f%% (target under 20%%: %s), and %.1f%% in the worst case\n",
              all.percent_needless(), verdict(all.percent_needless() < 20), most_needless);
}

}  // namespace
}  // namespace simulated

int main(int argc, char** argv) {
  bool tuning = false;
  const char* trials = nullptr;
  for (int i = 1; i < argc; ++i) {
    if (std::string_view(argv[i]) == "--tuning") {
      tuning = true;
    } else if (argv[i][0] != '-' && trials == nullptr) {
      trials = argv[i];
    } else {
      std::fputs("Usage: bench_learning [--tuning] [TRIALS.csv]\n", stderr);
      return 2;
    }
  }
  if (trials != nullptr && !simulated::report_forecasts(trials)) return 1;
  simulated::report_learning(tuning);
  if (!tuning) simulated::report_chance_hints();
  simulated::report_replay_time();
  return 0;
}
