#pragma once

#include <optional>

#include "learning/facts/trainer.h"
#include "learning/garden/garden.h"
#include "screens/parts/question/question.h"
#include "screens/parts/round/round.h"

namespace tallystick {

// A session of the Trainer, as the child meets it.
struct Session {
  // With the current pupil's settings, and a link's `limit` in place of theirs, where 0 is `off`.
  static TrainerPlan plan_for(const Shared& shared, std::optional<int> limit = std::nullopt);

  // It goes on with one that was broken off today. Shared::history must be loaded.
  void begin(TrainerPlan plan, Random random, Round& round, Shared& shared);
  void update(const Question::Action& action, Round& round, Shared& shared);

  Trainer trainer;
  // Where it follows the path: the child's place when it began.
  std::optional<PathPlace> first_place;
  // So far.
  GardenNews news;
  // Moment::active_milliseconds when the last star was earned, for motion.
  double star_earned_at = -1e9;

 private:
  void record_terms(Shared& shared) const;
  void announce_end(const Round& round, Shared& shared) const;

  Garden garden_before_;
};

// A sentence for each kind of news that there is.
std::vector<std::string> news_text(const Words& words, const GardenNews& news);

// The current pupil's. Shared::history must be loaded.
PathPlace current_place(const Shared& shared, FluencyLimit limit);

}  // namespace tallystick
