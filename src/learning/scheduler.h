#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "core/random.h"
#include "learning/facts.h"
#include "learning/mastery.h"

namespace tallystick {

// Chooses the questions of one session.
class Scheduler {
 public:
  Scheduler() = default;
  // The facts are in strategy order.
  explicit Scheduler(const std::vector<Fact>& facts);

  // Needs at least one fact.
  Fact next(const Mastery& mastery, FluencyLimit limit, std::int64_t now, Random& random);
  // The first try at the fact that `next` gave.
  void note(bool right);

 private:
  struct Card {
    Fact fact;
    int times_asked = 0;
    // Counted in questions of this session.
    int family_asked_at = -100;
    // After a miss: how many questions apart its returns now are, and when the next one is. 0 where none is owed.
    int return_gap = 0;
    int returns_at = 0;
  };

  [[nodiscard]] const Card* overdue_return() const;
  [[nodiscard]] float price_of_risk() const;

  std::vector<Card> cards_;
  std::size_t current_ = 0;
  bool current_is_new_ = false;
  int asked_ = 0;
  int misses_ = 0;
  int new_facts_missed_ = 0;
};

}  // namespace tallystick
