#include "learning/race/run.h"

#include <algorithm>
#include <bitset>
#include <span>

#include "learning/guessing.h"
#include "learning/timeline.h"
#include "learning/verdicts.h"

namespace tallystick {

// Nothing guards against dawdling, since a guard would also catch a child who has improved.
std::optional<int> usual_milliseconds(Sittings sittings, std::span<const Fact> raced, std::int64_t now) {
  constexpr int fewest_rights = 8;
  constexpr std::size_t remembered_tries = 100;
  std::bitset<fact_slots> is_raced;
  for (const Fact& fact : raced) is_raced.set(fact.slot());
  std::vector<const Answer*> tries;
  for (const Sitting* sitting : in_order(sittings, now)) {
    for (const Answer& answer : sitting->answers) {
      const auto fact = is_legal(answer.problem) ? as_fact(answer.problem) : std::nullopt;
      if (!fact || !is_raced[fact->slot()] || answer.attempt != 1 || answer.milliseconds <= 0) continue;
      if (answer.support == Support::none) tries.push_back(&answer);
    }
  }
  int taken = 0;
  int rights = 0;
  for (const Answer* answer : std::span(tries).last(std::min(tries.size(), remembered_tries))) {
    taken += std::min(answer->milliseconds, most_milliseconds_a_fact);
    rights += answer->is_right() ? 1 : 0;
  }
  return rights < fewest_rights ? std::nullopt : std::optional(taken / rights);
}

int RaceRun::asked() const { return static_cast<int>(std::ranges::count(answers, 1, &Answer::attempt)); }

int RaceRun::finished() const { return static_cast<int>(std::ranges::count_if(answers, &Answer::is_right)); }

int RaceRun::right_first_time() const { return static_cast<int>(std::ranges::count_if(answers, is_right_first_time)); }

int RaceRun::seconds() const {
  std::int64_t taken = 500;
  for (const Answer& answer : answers) taken += answer.milliseconds;
  return static_cast<int>(taken / 1000);
}

int RaceRun::metres_for(const Answer& answer) const {
  if (!is_right_first_time(answer)) return 0;
  if (!has_friend) return least_metres;
  if (!pace || !is_timed) return unpaced_metres;
  const int taken = std::max(answer.milliseconds, 1);
  return std::clamp(((least_metres * *pace) + (taken / 2)) / taken, least_metres, most_metres);
}

int RaceRun::metres() const {
  int metres = 0;
  for (const Answer& answer : answers) metres += metres_for(answer);
  return metres;
}

RaceRun RaceRun::so_far(int milliseconds, int questions) const {
  RaceRun part{is_timed, has_friend, pace};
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
