#pragma once

#include <array>

#include "learning/facts/facts.h"

namespace tallystick {

// A pupil's skill at each operation, rated as in chess: it moves by the surprise of each answer, far at first and then
// less and less. Ratings and difficulties are in log-odds.
class Ratings {
 public:
  // The chance of a right first try. `in_memory`, from 0 to 1, is what the fact's own history says.
  [[nodiscard]] float chance_right(const Fact& fact, float in_memory) const;
  void note_try(const Fact& fact, float in_memory, bool right);

  // The chance that a fact which the pupil has never met here is known by heart. Drill does not raise it.
  [[nodiscard]] float chance_known(const Fact& fact) const;
  // `by_heart` is from 0 for a miss to 1 for a quick right answer.
  void note_first_sight(const Fact& fact, float by_heart);

 private:
  struct Rating {
    float accuracy = 2.4F;
    // How much memory matters: little to a child who can work out what they do not recall.
    float reliance = 2;
    float tries = 0;
    float knowledge = 2;
    // Children learn a table at a time, so each stage has a lead or a lag of its own.
    std::array<float, strategy_stages> stage_leads{};
    float first_sights = 0;
  };

  [[nodiscard]] const Rating& at(Operation operation) const;
  Rating& at(Operation operation);

  std::array<Rating, all_operations.size()> ratings_;
};

}  // namespace tallystick
