#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "learning/facts/trainer.h"
#include "learning/garden/garden.h"
#include "learning/skills/strand.h"
#include "screens/parts/question/question.h"
#include "screens/parts/round/round.h"

namespace tallystick {

// A session of the Trainer, as the child meets it.
struct Session {
  // With the current pupil's settings, and a link's `limit` in place of theirs, where 0 is `off`.
  static TrainerPlan plan_for(const Shared& shared, std::optional<int> limit = std::nullopt);

  // At the start card. On the web it sends for the program that has the skills, so that it is there when their turn
  // comes.
  static void prepare(Shared& shared);
  // That program has just taken this one's place in the middle of a session, which is to go on with no start card.
  static bool is_resuming(const Shared& shared);

  // It goes on with one that was broken off today. Shared::history must be loaded.
  void begin(TrainerPlan plan, Random random, Round& round, Shared& shared);
  void update(const Question::Action& action, Round& round, Shared& shared);

  void receive(const Event& event, Round& round, Shared& shared);

  Trainer trainer;
  // From when the facts are over.
  std::shared_ptr<SkillStrand> skills;
  // Where it follows the path: the child's place when it began.
  std::optional<PathPlace> first_place;
  // So far.
  GardenNews news;
  std::vector<SkillStanding> trees_grown;
  // Moment::active_milliseconds when the last star was earned, for motion.
  double star_earned_at = -1e9;

 private:
  void turn_to_skills(Round& round, Shared& shared);
  void record_terms(Shared& shared) const;
  void announce_end(const Round& round, Shared& shared) const;

  Garden garden_before_;
  // Unix seconds.
  std::int64_t began_ = 0;
};

// Each program defines these two. The pupil's has no skills: it gives null, and can send for the whole program.
std::shared_ptr<SkillStrand> make_skill_strand(StrandTerms terms, Shared& shared);
void send_for_skills(Shared& shared);

// While it is set, the page waits for the whole program. Its value is the time when the sitting began.
inline constexpr std::string_view resume_parameter = "resume";

// The current pupil's, unless the link turns skills off.
SkillPlan current_skill_plan(const Shared& shared);

// A sentence for each kind of news that there is.
std::vector<std::string> news_text(const Words& words, const Session& session);

// The current pupil's. Shared::history must be loaded.
PathPlace current_place(const Shared& shared, FluencyLimit limit);

}  // namespace tallystick
