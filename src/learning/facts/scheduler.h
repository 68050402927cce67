#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "core/random.h"
#include "learning/facts/mastery.h"
#include "learning/path/placement.h"

namespace tallystick {

// Chooses the questions of one session: placement, else a fact in hand that is due back, else the old fact that is
// most needed, unless none is needed enough to keep a new one waiting. docs/tutor.md has an overview.
class Scheduler {
 public:
  Scheduler() = default;
  // The facts are in the order that they are taught.
  Scheduler(const std::vector<Fact>& facts, FluencyLimit limit);

  // What one choice goes by.
  struct Moment {
    const Mastery& mastery;
    // Nothing off the path, where every fact is on offer.
    const PathPlace* place;
    std::int64_t now;
    Random& random;
  };
  struct Choice {
    Fact fact;
    Support support = Support::none;
    // There is nothing to teach, and nothing that needs practice today.
    bool is_spare = false;
  };

  // Needs at least one fact.
  Choice next(const Moment& moment);
  // The first try at the fact that `next` gave, before `mastery` has had it.
  void note(const Answer& answer, const Mastery& mastery);

 private:
  static constexpr int long_ago = -1000;

  // One thing to learn: a fact, or all the facts of a rule. Times are counted in questions of this session.
  struct Card {
    // Of a rule, the one to ask next comes first.
    std::vector<Fact> facts;
    int step = 0;
    // How far that is behind the child's own. Negative where they have not reached it.
    int steps_behind = 0;
    int times_asked = 0;
    int misses = 0;
    int asked_at = long_ago;
    int neighbour_asked_at = long_ago;
    // After a miss, a slow answer or a lesson: how far apart its returns now are, or 0 where none is owed.
    int return_gap = 0;
    bool was_just_taught = false;

    [[nodiscard]] const Fact& fact() const { return facts.front(); }
    [[nodiscard]] bool is_rule() const { return rule_of(fact()).has_value(); }
    [[nodiscard]] bool is_resting() const;
  };
  struct Offer {
    const Card* card = nullptr;
    float worth = 0;
    bool is_any_needed = false;
  };

  void deal(const Moment& moment);
  [[nodiscard]] const Card* trial(const Moment& moment) const;
  [[nodiscard]] const Card* due_return(const Moment& moment) const;
  [[nodiscard]] const Card* surest(const Moment& moment) const;
  [[nodiscard]] const Card* next_new(const Moment& moment) const;
  [[nodiscard]] Offer neediest(const Moment& moment) const;
  [[nodiscard]] float need(const Card& card, const Moment& moment) const;
  [[nodiscard]] Support support_for(const Card& card, const Moment& moment) const;
  [[nodiscard]] bool repeats_answer(const Card& card) const { return card.fact().problem().answer() == last_answer_; }

  std::vector<Card> cards_;
  FluencyLimit limit_;
  std::size_t current_ = 0;
  bool is_trial_ = false;
  std::optional<std::int64_t> last_answer_;
  int asked_ = 0;
  // Outside placement.
  int misses_ = 0;
  int new_facts_ = 0;
  int new_fact_at_ = 0;
};

}  // namespace tallystick
