#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <vector>

#include "learning/facts/fact_history.h"
#include "learning/facts/facts.h"
#include "learning/facts/ratings.h"
#include "learning/garden/stars.h"
#include "learning/sitting.h"
#include "learning/timeline.h"
#include "learning/verdicts.h"

namespace tallystick {

struct FactStanding {
  Fact fact;
  FactState state = FactState::unseen;
  float recall = 0;
  // First tries, and how many of them were wrong.
  int tries = 0;
  int misses = 0;
};

// Every fact of one operation: a row for each first part, a column for each second part.
struct MasteryGrid {
  int rows = 0;
  int columns = 0;
  // Row by row.
  std::vector<FactStanding> cells;

  // A child is not told the difference between accurate and fluent, so either counts both.
  [[nodiscard]] int count(FactState state) const;
};

struct Week {
  // As `week_number` gives it.
  std::int64_t number = 0;
  int questions = 0;
  int right_first_time = 0;
  // Facts right on most of their last three tries at the week's end, however slowly.
  int facts_known = 0;
};

// What a pupil's answers say that they know. Every `now` is in Unix seconds, by a clock that may be wrong.
class Mastery {
 public:
  Mastery() = default;
  // `watch` sees each answer in turn, with all that was known before it.
  using Watcher = std::function<void(const Sitting&, const Answer&, const Mastery&)>;
  Mastery(Sittings sittings, std::int64_t now, const Watcher& watch = {});

  void add(const Answer& answer, int utc_offset_minutes);
  void add(const Typing& typing);

  // The chance of a right first try with no help, however it is reached. From 0 to 1.
  [[nodiscard]] float recall(const Fact& fact, std::int64_t now) const;
  // The chance that the fact is known by heart. It is low for one that the pupil counts out, rightly or not. For an
  // unseen fact it is a guess from their other answers.
  [[nodiscard]] float strength(const Fact& fact, std::int64_t now) const;
  [[nodiscard]] FactState state(const Fact& fact, FluencyLimit limit) const;
  [[nodiscard]] FactStanding standing(const Fact& fact, std::int64_t now, FluencyLimit limit) const;
  // As in FactHistory, of the fact itself.
  [[nodiscard]] int tries(const Fact& fact) const { return records_[fact.slot()].tries; }
  [[nodiscard]] bool has_met(const Fact& fact) const { return records_[fact.slot()].is_met(); }
  // For a fact that a rule gives, such as + 0, it is the rule's.
  [[nodiscard]] const FactHistory& history(const Fact& fact) const;
  // By its history(), it has lost a tenth of its strength since it was last met.
  [[nodiscard]] bool is_due(const Fact& fact, std::int64_t now) const;
  // Neither of these is ever lost. What was secure under the pupil's limit of the day stays so under a shorter one.
  [[nodiscard]] bool has_been_right(const Fact& fact) const { return records_[fact.slot()].has_been_right; }
  [[nodiscard]] bool has_been_fluent(const Fact& fact, FluencyLimit limit) const;
  // In the order that they were first asked.
  [[nodiscard]] const std::vector<Fact>& facts_met() const { return facts_met_; }
  // New facts have been missed lately, so the next is better taught than tried.
  [[nodiscard]] bool expects_miss() const { return lessons_owed_ > 0; }
  [[nodiscard]] double day_at(std::int64_t now) const { return timeline_.day_at(now); }
  // Of its last three tries two were right, and none in time.
  [[nodiscard]] bool is_slow(const Fact& fact, FluencyLimit limit) const;
  [[nodiscard]] Speed speed(const Answer& answer, FluencyLimit limit) const;

  // Facts that have been missed, or found slow, and are not fluent yet. Weakest first.
  [[nodiscard]] std::vector<FactStanding> weakest(std::size_t most, std::int64_t now, FluencyLimit limit) const;
  // `tables_to` does not apply to addition and subtraction.
  [[nodiscard]] MasteryGrid grid(Operation operation, int tables_to, std::int64_t now, FluencyLimit limit) const;
  // The last `weeks` weeks, oldest first, ending with this one.
  [[nodiscard]] std::vector<Week> trend(int weeks, std::int64_t now, int utc_offset_minutes) const;
  [[nodiscard]] Reward reward() const { return stars_.reward(); }

  // Every response, to facts and other problems alike.
  [[nodiscard]] int answered() const { return answered_; }
  [[nodiscard]] int skill_questions() const { return skill_questions_; }
  [[nodiscard]] int typing_items() const { return typing_items_; }
  // What this pupil needs beyond an ordinary typist to type a number. It is added to the fluency limit.
  [[nodiscard]] int typing_allowance_milliseconds(std::int64_t number) const;

 private:
  void replay(const Answer& answer, int utc_offset_minutes);
  void replay(const Typing& typing);
  void keep_what_is_secure(const Sitting& sitting, FluencyLimit limit);
  void learn_from(const Fact& fact, const Answer& answer);
  void note_first_meeting(const Fact& fact, const Answer& answer, float shown);
  [[nodiscard]] float strength_on(const Fact& fact, double day) const;
  [[nodiscard]] float in_memory(const Fact& fact, double day) const;
  [[nodiscard]] int thinking_milliseconds(const Answer& answer) const;
  [[nodiscard]] float by_heart(const Answer& answer) const;
  Week& week(std::int64_t number);

  std::vector<FactHistory> records_ = std::vector<FactHistory>(fact_slots);
  std::array<FactHistory, rule_count> rules_;
  std::vector<Fact> facts_met_;
  int lessons_owed_ = 0;
  // Of the latest right answers, newest first.
  std::array<int, 16> thinking_times_{};
  GuessWatch guesses_;
  Ratings ratings_;
  Timeline timeline_;
  std::vector<Week> weeks_;
  // The latest typing items, in milliseconds a key.
  std::array<int, 5> key_times_{};
  int milliseconds_a_key_ = 0;
  int typing_items_ = 0;
  int answered_ = 0;
  int skill_questions_ = 0;
  StarTally stars_;
  int facts_known_ = 0;
};

}  // namespace tallystick
