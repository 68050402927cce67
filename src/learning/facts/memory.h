#pragma once

namespace tallystick {

// What is believed about one pupil's memory of one fact. Days are a Timeline's.
struct Memory {
  // The chance that it was known by heart on `day`. Negative until there is evidence, of this fact or a related one.
  float level = -1;
  // The days that it takes to lose a tenth of that.
  float stability = 0;
  double day = 0;

  [[nodiscard]] bool has_evidence() const { return level >= 0; }
  [[nodiscard]] float strength(double today) const;
  // From 1 just after the fact was met, to 0 a few minutes later: the chance that the answer is simply still in mind.
  [[nodiscard]] float freshness(double today) const;

  // `by_heart` is 0 for a miss or a lesson, and up to 1 for a quick right answer. `weight` is 1 for the fact itself and
  // less for its relatives. `prior` is the strength where there is no evidence yet.
  void update(double today, float by_heart, float weight, float prior);
};

}  // namespace tallystick
