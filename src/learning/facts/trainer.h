#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "core/random.h"
#include "learning/facts/facts.h"
#include "learning/facts/mastery.h"
#include "learning/facts/scheduler.h"
#include "learning/facts/session_terms.h"
#include "learning/path/placement.h"
#include "learning/sitting.h"
#include "learning/skills/skill_plan.h"
#include "learning/source.h"

namespace tallystick {

inline constexpr int session_milliseconds = 5 * 60 * 1000;
inline constexpr int most_session_questions = 150;
inline constexpr int short_session_questions = 20;

// How much of a session has been done.
struct Effort {
  int questions = 0;
  int right_first_time = 0;
  int milliseconds = 0;
  // The facts of today's session are over.
  bool has_begun_skills = false;
  // Nothing was left to learn, so a short session is a whole one.
  bool is_review = false;

  // From 0 to 1.
  [[nodiscard]] float share_of_session(bool short_session) const;
  // Only a right answer finishes a question, and adds the time of all its tries.
  void add(const Answer& answer);
  void add(const Typing& typing);
  [[nodiscard]] bool is_guessing() const { return guesses_.is_guessing(); }

 private:
  // Guessed questions take a session no further.
  int guessed_ = 0;
  int milliseconds_on_question_ = 0;
  GuessWatch guesses_;
};

// The day's answers in the Trainer, by the child's own midnight. Days count from 1 January 1970.
Effort effort_on(std::int64_t day, std::span<const Sitting* const> sittings);

// What is left of a day's answers in the Trainer after each whole session: one that was broken off, or nothing.
struct BrokenSession {
  Effort effort;
  // It points into the sittings.
  const Answer* first = nullptr;
  std::vector<Fact> missed;
};
BrokenSession broken_session(std::int64_t day, Sittings sittings, bool short_session);

struct TrainerPlan {
  FactChoice facts;
  // Either takes the place of `facts`: the path, or one step of it alone.
  std::optional<Path> path;
  std::optional<int> step;
  // It is used only on the path, with no goal.
  SkillPlan skills{.percent = 0};
  // For the youngest: twenty questions, with no limit.
  bool short_session = false;
  // An assignment: this many questions, and nothing else ends it.
  std::optional<int> goal;
  FluencyLimit limit = default_fluency_seconds;
  int utc_offset_minutes = 0;
  // One that an earlier session left unfinished. It is asked before any other.
  std::optional<Fact> fact_left;
  // Of a session that was broken off, and that this one finishes.
  std::vector<Fact> missed_already;
  Effort done_already;
  int stars_already = 0;
};

struct SessionSummary {
  int questions = 0;
  int right_first_time = 0;
  int stars_earned = 0;
  // Missed or taught in this session and not fluent, in the order met.
  std::vector<Fact> to_work_on;
};

// One session of the Fact Trainer: facts, and then any skills.
class Trainer final : public Source {
 public:
  // A session that is already done, as is one whose plan holds no facts.
  Trainer() = default;
  Trainer(TrainerPlan plan, Mastery mastery, Random random);

  std::optional<Task> next(std::int64_t now) override;
  void note(const Answer& answer) override;

  [[nodiscard]] bool was_guess() const override { return !number_to_type_ && effort_.is_guessing(); }

  // The facts are over, so next() gives nothing until it has been given the skills, or null to go on with facts.
  [[nodiscard]] bool awaits_skills() const { return effort_.has_begun_skills && !skills_ && progress() < 1; }
  void give_skills(std::shared_ptr<Source> skills);
  [[nodiscard]] const TrainerPlan& plan() const { return plan_; }

  // To record the answers to the last task under.
  [[nodiscard]] SessionTerms terms() const;
  // Where the plan has a path.
  [[nodiscard]] const PathPlace& place() const { return place_; }
  // From 0 to 1. It moves only when a question is finished, so it is no countdown.
  [[nodiscard]] float progress() const;

  [[nodiscard]] SessionSummary summary() const;
  [[nodiscard]] const Mastery& mastery() const { return mastery_; }

 private:
  struct Met {
    Fact fact;
    bool missed = false;
  };

  std::optional<Task> next_fact(std::int64_t now);
  [[nodiscard]] int draw_number_to_type();
  Met& met(const Fact& fact);

  TrainerPlan plan_;
  Mastery mastery_;
  Random random_;
  std::vector<Fact> facts_;
  Scheduler scheduler_;
  std::shared_ptr<Source> skills_;
  std::vector<Met> met_;
  std::optional<int> number_to_type_;
  Fact fact_;
  PathPlace place_;
  int trials_ = 0;
  int typing_items_left_ = 0;
  int stars_at_start_ = 0;
  Effort effort_;
};

}  // namespace tallystick
