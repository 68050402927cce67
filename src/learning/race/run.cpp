#include "learning/race/run.h"

#include <algorithm>
#include <cmath>
#include <span>
#include "learning/verdicts.h"

namespace tallystick {
namespace {

// An answer at the usual pace goes so far, and the best twice as far.
constexpr int usual_metres = 10;
constexpr std::size_t fewest_to_judge_by = 8;
// Nobody who was trying before suddenly takes less than this share of their usual time.
constexpr float unbelievable = 0.6F;

// Where it is not, the child is measured against their earlier answers in this race alone.
bool is_believed(const Pace& usual, const Pace& today) {
  return usual.milliseconds.size() >= fewest_to_judge_by &&
         (today.milliseconds.empty() || static_cast<float>(today.usual_milliseconds().value_or(0)) >=
                                            unbelievable * static_cast<float>(usual.usual_milliseconds().value_or(0)));
}

int metres_earned(std::span<const Answer> answers, const Pace& usual, bool is_timed) {
  Pace today;
  for (const Answer& answer : answers) {
    if (answer.attempt == 1) today.add(answer);
  }
  const bool goes_by_usual = is_believed(usual, today);
  // The misses are those of the whole race so far, and the times those that came before.
  Pace earlier{.rights = today.rights, .misses = today.misses};
  float shares = 0;
  for (const Answer& answer : answers) {
    if (!is_right_first_time(answer)) continue;
    shares +=
        is_timed ? (goes_by_usual ? usual : earlier).share_beaten(answer.milliseconds) : 0.5F / (1 - usual.miss_rate());
    earlier.add_time(answer.milliseconds);
  }
  return static_cast<int>(std::lround(shares * 2 * usual_metres));
}

}  // namespace

int RaceRun::finished() const { return static_cast<int>(std::ranges::count_if(answers, &Answer::is_right)); }

int RaceRun::right_first_time() const { return static_cast<int>(std::ranges::count_if(answers, is_right_first_time)); }

int RaceRun::metres() const {
  if (!usual) return usual_metres * right_first_time();
  int metres = 0;
  for (std::size_t i = 0; i < answers.size(); ++i) {
    if (is_right_first_time(answers[i]))
      metres = std::max(metres + 1, metres_earned(std::span(answers).first(i + 1), *usual, is_timed));
  }
  return metres;
}

RaceRun RaceRun::so_far(int milliseconds, int questions) const {
  RaceRun part{is_timed, usual};
  std::int64_t taken = 0;
  for (const Answer& answer : answers) {
    // Where an answer has no time, only the date tells how long it took.
    const std::int64_t seconds = part.answers.empty() ? 0 : answer.when - part.answers.back().when;
    taken += answer.milliseconds > 0 ? answer.milliseconds : std::clamp<std::int64_t>(seconds, 0, 60) * 1000;
    if (is_timed ? taken > milliseconds : part.finished() >= questions) break;
    part.answers.push_back(answer);
  }
  return part;
}

}  // namespace tallystick
