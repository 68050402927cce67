#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "core/random.h"
#include "learning/facts/facts.h"
#include "learning/facts/mastery.h"
#include "learning/path/path.h"

namespace tallystick {

inline constexpr int most_askings = 5;

// Chooses the questions of one session: the next one of placement, else a fact in hand that is due back, else the
// fact that is most worth asking.
class Scheduler {
 public:
  Scheduler() = default;
  // The facts are in the order that they are taught.
  Scheduler(const std::vector<Fact>& facts, const Mastery& mastery, FluencyLimit limit);

  struct Choice {
    Fact fact;
    Support support = Support::none;
  };
  // Needs at least one fact. On the path, `place` says which facts are not reached yet, and which are review.
  Choice next(const Mastery& mastery, const PathPlace* place, std::int64_t now, Random& random);
  // The first try at the fact that `next` gave, before `mastery` has had it.
  void note(const Answer& answer, const Mastery& mastery);

 private:
  static constexpr int long_ago = -1000;

  enum class Role : std::uint8_t { current, review, not_reached };

  // Times are counted in questions of this session.
  struct Card {
    Fact fact;
    Role role = Role::current;
    int times_asked = 0;
    int misses = 0;
    int asked_at = long_ago;
    int family_asked_at = long_ago;
    int neighbour_asked_at = long_ago;
    // After a miss, a slow answer or a lesson: how far apart its returns now are, or 0 where none is owed.
    int return_gap = 0;
    // At its next asking: the picture after a lesson, and the lesson after it placed the child.
    Support owed = Support::none;

    [[nodiscard]] bool is_resting() const;
  };

  [[nodiscard]] const Card* placing(const PathPlace* place, Random& random);
  [[nodiscard]] const Card* due_return() const;
  [[nodiscard]] const Card* worthiest(const Mastery& mastery, std::int64_t now, Random& random) const;
  [[nodiscard]] Support support_for(const Card& card, const Mastery& mastery, std::int64_t now) const;
  [[nodiscard]] float footing(const Card& card, const Mastery& mastery, std::int64_t now) const;
  [[nodiscard]] bool is_review_due() const;
  [[nodiscard]] float spare_misses() const;

  std::vector<Card> cards_;
  FluencyLimit limit_;
  // While a pupil off the path is being placed: the first card above the stages that they have climbed.
  std::optional<std::size_t> rung_;
  std::size_t current_ = 0;
  bool is_finding_step_ = false;
  int asked_ = 0;
  int unaided_ = 0;
  int misses_ = 0;
  int new_facts_lacked_ = 0;
  int reviewed_at_ = 0;
};

}  // namespace tallystick
