#include <array>
#include <cmath>
#include <cstdio>
#include <fstream>
#include <optional>
#include <sstream>
#include <string>
#include <utility>

#include "learning/facts/mastery.h"
#include "side_reports.h"

namespace simulated {
namespace {

using namespace tallystick;

struct Trial {
  // The child, and their visit.
  std::pair<int, int> sitting;
  Problem problem;
  bool right = false;
  int milliseconds = 0;
};

// child,visit,operation,left,right,right_answer,milliseconds
std::optional<Trial> read_trial(const std::string& line) {
  std::istringstream cells(line);
  Trial trial;
  char comma = 0;
  char sign = 0;
  cells >> trial.sitting.first >> comma >> trial.sitting.second >> comma >> sign >> comma >> trial.problem.left >>
      comma >> trial.problem.right >> comma >> trial.right >> comma >> trial.milliseconds;
  trial.problem.operation = sign == 'x' ? Operation::multiply : Operation::subtract;
  if (!cells || (sign != 'x' && sign != '-') || !as_fact(trial.problem)) return std::nullopt;
  return trial;
}

double loss(double chance, bool right) { return -std::log(right ? chance : 1 - chance); }

struct Score {
  int trials = 0;
  int right = 0;
  double tutor = 0;
  double running_mean = 0;
};

void print_row(const char* sign, const Score& score, double target) {
  const double share = 1.0 * score.right / score.trials;
  const double tutor = score.tutor / score.trials;
  std::printf("| %s | %d | %.3f | %.3f | %.3f | %.3f: %s |\n", sign, score.trials,
              (share * loss(share, true)) + ((1 - share) * loss(share, false)), score.running_mean / score.trials,
              tutor, target, verdict(tutor <= target));
}

}  // namespace

// Visits are far apart, so each starts from nothing. The estimate is scored as it is, with no allowance for guessing.
bool report_forecasts(const char* path) {
  std::ifstream file(path);
  std::string line;
  if (!std::getline(file, line)) {
    std::fprintf(stderr, "Cannot read %s\n", path);
    return false;
  }
  std::array<Score, 2> scores;
  std::array<Score, 2> this_visit;
  std::pair<int, int> sitting;
  Mastery mastery;
  std::int64_t now = 0;
  for (int number = 2; std::getline(file, line); ++number, now += 6) {
    const auto trial = read_trial(line);
    const auto fact = trial ? as_fact(trial->problem) : std::nullopt;
    if (!trial || !fact) {
      std::fprintf(stderr, "Line %d of %s is not a trial: %s\n", number, path, line.c_str());
      return false;
    }
    if (std::exchange(sitting, trial->sitting) != trial->sitting) {
      mastery = {};
      this_visit = {};
    }
    const std::size_t row = fact->operation == Operation::multiply ? 0 : 1;
    scores[row].tutor += loss(mastery.recall(*fact, now), trial->right);
    scores[row].running_mean += loss((this_visit[row].right + 1.5) / (this_visit[row].trials + 2), trial->right);
    for (Score* score : {&scores[row], &this_visit[row]}) {
      ++score->trials;
      if (trial->right) ++score->right;
    }
    mastery.add({trial->problem, trial->problem.answer() + (trial->right ? 0 : 1), 1, trial->milliseconds, now}, 0);
  }
  std::printf("Log-loss in forecasting each of a child's trials from those before it\n\n");
  std::printf("| Facts | Trials | A constant | The child's running mean | Tutor | Target |\n");
  std::printf("| --- | --- | --- | --- | --- | --- |\n");
  if (scores[0].trials > 0) print_row("×", scores[0], 0.435);
  if (scores[1].trials > 0) print_row("−", scores[1], 0.405);
  std::printf("\n");
  return true;
}

}  // namespace simulated
