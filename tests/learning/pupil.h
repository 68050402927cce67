#pragma once

#include <algorithm>
#include <functional>
#include <vector>

#include "learning/samples.h"
#include "learning/sitter.h"

namespace tallystick::samples {

// Says whether the pupil's first try is right, given the first tries so far in the session.
using Knows = std::function<bool(const Fact&, const std::vector<Answer>&)>;

inline bool knows_all(const Fact& /*fact*/, const std::vector<Answer>& /*earlier*/) { return true; }
inline bool knows_none(const Fact& /*fact*/, const std::vector<Answer>& /*earlier*/) { return false; }

struct Pupil {
  Knows knows = knows_all;
  int milliseconds = 2000;
  std::uint64_t seed = 1;
  std::vector<Sitting> record;
  // Where set, the time that a right answer takes.
  std::function<int(const Fact&)> takes;
  SessionSummary summary;
  PathPlace place;
  // Questions of placement.
  int trials = 0;
  int days = 0;

  // Plays the next day's session, and gives its first tries.
  std::vector<Answer> play(const TrainerPlan& plan = {}) {
    std::int64_t now = monday + (days * day);
    samples::Sitter trainer(plan, replay(record, now), Random((seed * 100) + days++), now);
    record.push_back({.activity = Activity::trainer, .started = now});
    std::vector<Answer> first_tries;
    while (!trainer.is_done()) {
      now += 3;
      if (record.back().terms != trainer.terms())
        record.push_back({.activity = Activity::trainer, .started = now, .terms = trainer.terms()});
      Sitting& sitting = record.back();
      if (const auto number = trainer.number_to_type()) {
        sitting.typing.push_back(trainer.respond(*number, 600, now).typing.value_or(Typing{-1}));
        continue;
      }
      const Problem problem = trainer.problem();
      const bool is_first = trainer.misses() == 0;
      trials += is_first && trainer.place().is_trial ? 1 : 0;
      const bool is_told = trainer.support() == Support::lesson;
      const bool is_right = !is_first || is_told || knows(trainer.fact(), first_tries);
      const int time = is_told ? 10'000 : !is_first ? 3000 : takes ? takes(trainer.fact()) : milliseconds;
      // A quicker miss would be a guess.
      const auto result =
          trainer.respond(problem.answer() + (is_right ? 0 : 1), is_right ? time : std::max(time, 1500), now);
      sitting.answers.push_back(result.answer.value_or(Answer{}));
      if (is_first) first_tries.push_back(sitting.answers.back());
    }
    summary = trainer.summary();
    place = trainer.place();
    return first_tries;
  }
};

}  // namespace tallystick::samples
