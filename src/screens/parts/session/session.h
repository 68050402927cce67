#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "learning/facts/trainer.h"
#include "learning/garden/garden.h"
#include "learning/journey/journey.h"
#include "learning/journey/ranks.h"
#include "learning/skills/strand.h"
#include "screens/parts/question/question.h"
#include "screens/parts/round/round.h"

namespace tallystick {

struct RankClimb {
  Rank now;
  // When the session began.
  int first_tier = 0;
};

// A session of the Trainer, as the child meets it.
struct Session {
  // With the current pupil's settings, and a link's `limit` in place of theirs, where 0 is `off`.
  static TrainerPlan plan_for(const Shared& shared, std::optional<int> limit = std::nullopt);

  // At the start card. On the web it sends for the program that has the skills, so that it is there when their turn
  // comes.
  static void prepare(Shared& shared);
  // That program has just taken this one's place in the middle of a session, which is to go on with no start card.
  static bool is_resuming(const Shared& shared);

  // For the start card, or the closing card of a session that was done on an earlier visit. Shared::history must be
  // loaded.
  void look_back(const Shared& shared);
  // It goes on with one that was broken off today. Shared::history must be loaded.
  void begin(TrainerPlan plan, Random random, Round& round, Shared& shared);
  void update(const Question::Action& action, Round& round, Shared& shared);

  void receive(const Event& event, Round& round, Shared& shared);

  [[nodiscard]] std::vector<Rank> new_ranks() const;
  // From 0 to 1. An assignment is one journey, however many sittings it takes.
  [[nodiscard]] float progress(const Round& round) const;

  Trainer trainer;
  Journey journey;
  // They are brought up to date at the end. The second needs `skills`.
  std::optional<RankClimb> speed;
  std::optional<RankClimb> skill_rank;
  // Nothing until the history has come.
  std::optional<int> days_this_week;
  // From when the facts are over.
  std::shared_ptr<SkillStrand> skills;
  // Where it follows the path: the child's place when it began.
  std::optional<PathPlace> first_place;
  // So far.
  GardenNews news;
  int trees_grown = 0;
  // Moment::active_milliseconds when the last star was earned, for motion.
  double star_earned_at = -1e9;

 private:
  void turn_to_skills(Round& round, Shared& shared);
  void record_terms(Shared& shared) const;
  void finish(Shared& shared);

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

struct News {
  Art art{};
  std::string sentence;
};
// One for each kind that there is.
std::vector<News> news_of(const Shared& shared, const Session& session);

// The current pupil's. Shared::history must be loaded.
PathPlace current_place(const Shared& shared, FluencyLimit limit);

}  // namespace tallystick
