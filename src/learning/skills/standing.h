// How far a child is in each skill. It is derived from their answers, and docs/skills.md has the rules.
#pragma once

#include <cstdint>
#include <vector>

#include "learning/skills/posing.h"
#include "learning/timeline.h"

namespace tallystick {

// Kindergarten or Year 1 is level 0.
inline constexpr int last_level = 6;
inline constexpr int most_fruit = 5;

// Times are in Unix seconds, and a turn is the count of the child's questions of skills.
struct StageRecord {
  // Whether each of its latest unaided first tries was right.
  std::vector<bool> recent;
  bool has_been_taught = false;
  bool was_last_taught = false;
  // It has been taught or missed and is not passed. Or it was passed, and has been missed twice running since.
  bool needs_work = false;
  int last_turn = 0;
  // The turn since which most tries have been misses, or 0.
  int failing_since = 0;
  std::int64_t last_asked = 0;
  // Since when it has been asked with no week's break.
  std::int64_t asked_since = 0;
  int misses_that_day = 0;
  // The days since it was passed on which it was still known. One that was known at first sight has a start.
  int reviews = 0;

  [[nodiscard]] bool is_met() const { return last_turn > 0; }
  // Whether so many of the latest were all right, or all wrong.
  [[nodiscard]] bool ends_with(std::size_t count, bool right) const;
};

struct SkillStanding {
  const Skill* skill = nullptr;
  // The highest stage that has been passed. Nothing lowers it.
  int passed = 0;
  std::int64_t passed_at = 0;
  // One for passing every stage, and one for each later day on which the skill was still known.
  int fruit = 0;
  int questions = 0;
  int right_first_time = 0;
  std::int64_t last_asked = 0;
  std::vector<StageRecord> stages;

  [[nodiscard]] bool is_finished() const { return passed >= skill->stages(); }
  [[nodiscard]] int stage() const { return is_finished() ? passed : passed + 1; }
  [[nodiscard]] const StageRecord& of(int stage) const { return stages[static_cast<std::size_t>(stage) - 1]; }
  // They have worked at one stage for so long that their teacher is to be told.
  [[nodiscard]] bool is_stuck(std::int64_t now) const;
};

// A question's place in the list of skills. The skill is null where it has none, and the stage 0 for a teacher's own.
struct SkillStage {
  const Skill* skill = nullptr;
  int stage = 0;
};
SkillStage skill_of(const Answer& answer);

class Standings {
 public:
  // What the first unaided tries at a level's skills have shown.
  struct LevelTrial {
    std::vector<const Skill*> tried;
    int right = 0;
    int missed = 0;

    [[nodiscard]] bool is_cleared() const { return right >= 4; }
    [[nodiscard]] bool is_failed() const { return missed >= 2; }
  };

  explicit Standings(Sittings sittings = {}, std::int64_t now = 0);

  void add(const Answer& answer);

  [[nodiscard]] const SkillStanding& of(const Skill& skill) const;
  // In the order of all_skills().
  [[nodiscard]] const std::vector<SkillStanding>& all() const { return standings_; }
  // Those with any question or any stage passed. The latest to be asked comes first.
  [[nodiscard]] std::vector<SkillStanding> met() const;
  [[nodiscard]] const LevelTrial& trial(int level, bool by_year) const { return trials_[trial_place(level, by_year)]; }
  // The highest, or −1.
  [[nodiscard]] int cleared_level(bool by_year) const;
  // The last new stage was known at first sight, or passed with no miss. So the next is tried before it is taught.
  [[nodiscard]] bool is_confident() const { return is_confident_; }
  // They have missed so much lately that the next question should be one that they know.
  [[nodiscard]] bool is_strained() const { return strain_ >= most_strain; }
  [[nodiscard]] int turn() const { return turn_; }

 private:
  static constexpr int most_strain = 3;

  static std::size_t trial_place(int level, bool by_year) {
    return (2 * static_cast<std::size_t>(level)) + (by_year ? 1 : 0);
  }
  void note_first_sight(const Skill& skill, int stage, const Answer& answer);

  std::vector<SkillStanding> standings_;
  std::vector<LevelTrial> trials_ = std::vector<LevelTrial>(trial_place(last_level + 1, false));
  bool is_confident_ = false;
  // A miss adds two, and a right answer takes one off.
  int strain_ = 0;
  int turn_ = 0;
};

// Work that is this far apart was done on two days.
inline constexpr std::int64_t seconds_a_night = seconds_a_day / 3;

}  // namespace tallystick
