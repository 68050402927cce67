#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "core/random.h"
#include "learning/facts/facts.h"
#include "learning/facts/mastery.h"

namespace tallystick {

// Chooses the questions of one session: a miss that is due back, else the next rung of placement, else the fact that
// is most worth asking.
class Scheduler {
 public:
  Scheduler() = default;
  // The facts are in strategy order.
  Scheduler(const std::vector<Fact>& facts, const Mastery& mastery);

  // Needs at least one fact.
  Fact next(const Mastery& mastery, FluencyLimit limit, std::int64_t now, Random& random);
  // The first try at the fact that `next` gave.
  void note(bool right);

 private:
  // Times are counted in questions of this session.
  struct Card {
    Fact fact;
    int times_asked = 0;
    int misses = 0;
    int family_asked_at = -1000;
    // After a miss: how far apart its returns now are, or 0 where none is owed, and when the next one is.
    int return_gap = 0;
    int returns_at = 0;
  };

  [[nodiscard]] const Card* due_return() const;
  [[nodiscard]] const Card* next_rung(Random& random);
  [[nodiscard]] const Card* worthiest(const Mastery& mastery, FluencyLimit limit, std::int64_t now,
                                      Random& random) const;
  [[nodiscard]] float spare_misses() const;

  std::vector<Card> cards_;
  // While the pupil is being placed: the first card above the stages that they have climbed.
  std::optional<std::size_t> rung_;
  std::size_t current_ = 0;
  bool current_is_new_ = false;
  int asked_ = 0;
  int misses_ = 0;
  int new_facts_missed_ = 0;
};

}  // namespace tallystick
