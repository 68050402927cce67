#pragma once

#include <bitset>
#include <cstdint>
#include <map>
#include <vector>

#include "classroom/reports/growth.h"
#include "learning/facts/mastery.h"
#include "learning/path/path.h"
#include "learning/skills/standing.h"

namespace tallystick {

// Of those steps of the path. For a child with no limit, an accurate fact counts where a fluent one would.
int count_fluent(const Mastery& mastery, FluencyLimit limit, int first_step = 1, int last_step = path_length);

// Watches a child's answers in order, and tells what they learned from what they knew already.
class GrowthWatch {
 public:
  GrowthWatch(FluencyLimit limit, std::int64_t now, int utc_offset_minutes);

  // `before` has all the earlier answers.
  void add(const Sitting& sitting, const Answer& answer, const Mastery& before);
  GrowthRecord finish(const Mastery& mastery, const std::vector<TakenMinute>& minutes);

  // The facts that are fluent, and that the child lacked when they first met them.
  [[nodiscard]] int count_learned(const Mastery& mastery) const;
  [[nodiscard]] const Standings& standings() const { return standings_; }

 private:
  // How the first three tries at a fact went, of those that were unaided or wrong.
  struct FirstTries {
    bool is_met = false;
    // It began with a lesson or a poor try, soon after another new fact was missed. One poor try is then no slip.
    bool was_struggling = false;
    int count = 0;
    // Wrong or slow.
    int poor = 0;

    [[nodiscard]] bool show_a_lack() const { return poor >= (was_struggling ? 1 : 2); }
  };
  struct WeekInHand {
    GrowthWeek figures;
    std::bitset<7> days;
    std::vector<int> times;
    std::int64_t milliseconds = 0;
    bool is_closed = false;
  };

  void note_fact(const Answer& answer, const Mastery& before);
  void note_skill(const Answer& answer);
  void close_week(const Mastery& mastery);

  FluencyLimit limit_;
  std::int64_t this_week_;
  std::vector<FirstTries> first_tries_ = std::vector<FirstTries>(fact_slots + rule_count);
  // Whether each of the latest new facts began poorly.
  std::bitset<4> poor_starts_;
  Standings standings_;
  int learned_stages_ = 0;
  std::map<std::int64_t, WeekInHand> weeks_;
};

}  // namespace tallystick
