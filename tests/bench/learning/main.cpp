// The learning benchmark: four weeks of lessons for simulated pupils, and what they recall a week later.
#include <algorithm>
#include <cmath>
#include <cstdio>
#include <string>
#include <string_view>
#include <vector>

#include "learners.h"
#include "side_reports.h"
#include "teachers.h"

namespace simulated {
namespace {

constexpr int seeds = 40;
constexpr int school_days = 20;
constexpr double day = 86'400;

using MakeTeacher = std::unique_ptr<Teacher> (*)(std::uint64_t);

struct Term {
  double facts_lacking = 0;
  double facts_gained = 0;
  double accuracy = 0;
};

double facts_recalled(const Learner& learner, double time) {
  double sum = 0;
  for (int i = 0; i < card_count; ++i) sum += learner.recall(Card::at(i), time);
  return sum;
}

Term run_term(Model model, double share_known, MakeTeacher make_teacher, std::uint64_t seed) {
  Dice dice(seed);
  const auto learner = make_learner(model, share_known, dice);
  const auto teacher = make_teacher(seed + 1'000'000);
  const double before = facts_recalled(*learner, 0);
  double time = 0;
  int right_first_time = 0;
  for (int lesson = 0; lesson < school_days; ++lesson) {
    const int weekends = lesson / 5;
    time = (lesson + (2 * weekends) + 0.4) * day;
    teacher->start_lesson(time);
    for (int question = 0; question < questions_a_day; ++question) {
      const Card card = teacher->ask();
      const double recall = learner->recall(card, time);
      // Even a known fact is mistyped now and then.
      const bool right = dice.unit() < recall * 0.98;
      const double seconds = (2 + (5 * (1 - recall))) * (0.7 + (0.6 * dice.unit()));
      time += seconds;
      teacher->hear(card, right, seconds, time);
      if (!right) time += 8;
      learner->practise(card, time, right);
      right_first_time += right ? 1 : 0;
    }
  }
  return {card_count - before, facts_recalled(*learner, time + (7 * day)) - before,
          100.0 * right_first_time / (school_days * questions_a_day)};
}

struct Summary {
  double lacking = 0;
  double gain = 0;
  double deviation = 0;
  double accuracy = 0;
  double lowest_accuracy = 100;
};

Summary run_seeds(Model model, double share_known, MakeTeacher make_teacher, int first_seed) {
  Summary summary;
  double squares = 0;
  for (int seed = first_seed; seed < first_seed + seeds; ++seed) {
    const Term term = run_term(model, share_known, make_teacher, seed);
    summary.lacking += term.facts_lacking / seeds;
    summary.gain += term.facts_gained / seeds;
    summary.accuracy += term.accuracy / seeds;
    summary.lowest_accuracy = std::min(summary.lowest_accuracy, term.accuracy);
    squares += term.facts_gained * term.facts_gained;
  }
  summary.deviation = std::sqrt((squares - (seeds * summary.gain * summary.gain)) / (seeds - 1));
  return summary;
}

const char* verdict(bool met) { return met ? "met" : "MISSED"; }

void print_cell(const Summary& summary) {
  std::printf(" %.1f ± %.1f (%.0f%%) |", summary.gain, summary.deviation, summary.accuracy);
}

// Tuning sees neither the interference model nor the seeds that are reported.
void run(bool tuning) {
  std::printf("Facts gained of %d, mean ± standard deviation over %d seeds (right first time)\n\n", card_count, seeds);
  std::printf("| Model | Known | Tutor | Random | Leitner | 75%% right | Ahead of random | Not behind Leitner |\n");
  std::printf("| --- | --- | --- | --- | --- | --- | --- | --- |\n");
  const int first_seed = tuning ? 1 : 1001;
  double lacking_total = 0;
  double tutor_total = 0;
  double random_total = 0;
  double leitner_total = 0;
  double lowest_accuracy = 100;
  for (const Model model : all_models) {
    if (tuning && model == Model::interference) continue;
    for (const double share_known : {0.1, 0.5, 0.8}) {
      const Summary tutor = run_seeds(model, share_known, make_tutor, first_seed);
      const Summary random = run_seeds(model, share_known, make_random_drill, first_seed);
      const Summary leitner = run_seeds(model, share_known, make_leitner, first_seed);
      std::printf("| %s | %.0f%% |", std::string(name(model)).c_str(), 100 * share_known);
      for (const Summary& summary : {tutor, random, leitner}) print_cell(summary);
      std::printf(" %s | %s, %.2f× | %s, %.2f× |\n", verdict(tutor.accuracy >= 75), verdict(tutor.gain > random.gain),
                  tutor.gain / random.gain, verdict(tutor.gain >= leitner.gain), tutor.gain / leitner.gain);
      lacking_total += tutor.lacking;
      tutor_total += tutor.gain;
      random_total += random.gain;
      leitner_total += leitner.gain;
      lowest_accuracy = std::min(lowest_accuracy, tutor.lowest_accuracy);
    }
  }
  std::printf("\nTotal gain against random: %.2f× (target 1.5×: %s)\n", tutor_total / random_total,
              verdict(tutor_total >= 1.5 * random_total));
  std::printf("Total gain against Leitner: %.2f× (target 1.15×: %s)\n", tutor_total / leitner_total,
              verdict(tutor_total >= 1.15 * leitner_total));
  std::printf("A pupil who learned every fact perfectly would gain %.2f× random and %.2f× Leitner\n",
              lacking_total / random_total, lacking_total / leitner_total);
  std::printf("Lowest accuracy of any one pupil with the tutor: %.1f%%\n", lowest_accuracy);
}

}  // namespace
}  // namespace simulated

int main(int argc, char** argv) {
  const bool tuning = argc == 2 && std::string_view(argv[1]) == "--tuning";
  if (argc > 1 && !tuning) {
    std::fputs("Usage: bench_learning [--tuning]\n", stderr);
    return 2;
  }
  simulated::run(tuning);
  simulated::report_chance_hints();
  simulated::report_replay_time();
  return 0;
}
