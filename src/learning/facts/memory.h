#pragma once

#include <array>
#include <cstdint>
#include <optional>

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

// The last three first tries at a fact that say whether it is known, newest first.
class RecentTries {
 public:
  void add_miss() { add(missed); }
  void add_right(int milliseconds);

  [[nodiscard]] int misses() const;
  // An untimed answer is within any limit.
  [[nodiscard]] int right_within(int milliseconds) const;
  [[nodiscard]] int right() const { return right_within(slowest); }
  // The least limit within which two are right, if two are.
  [[nodiscard]] std::optional<int> fluent_within() const;

 private:
  static constexpr int none = -2;
  static constexpr int missed = -1;
  static constexpr int slowest = 3'600'000;

  void add(int outcome) { outcomes_ = {outcome, outcomes_[0], outcomes_[1]}; }

  std::array<std::int32_t, 3> outcomes_{none, none, none};
};

}  // namespace tallystick
