#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "learning/sitting.h"

// What "right first time", "in time", "accurate" and "fluent" mean. The child's screen, the desk, the CSV and the
// prints all ask here, so they cannot disagree.

namespace tallystick {

// The seconds within which an answer is fluent, or none where speed does not matter.
using FluencyLimit = std::optional<int>;
inline constexpr int default_fluency_seconds = 6;
inline constexpr int longest_fluency_limit = 60;
inline constexpr int longest_try_milliseconds = 3'600'000;

// Whole seconds up to `most`, or "off". Anything else gives `otherwise`.
FluencyLimit read_limit(std::string_view text, int most, FluencyLimit otherwise);
std::string limit_text(FluencyLimit limit);

// Right at the first try, with no lesson, picture or answer on show.
bool is_right_first_time(const Answer& answer);

enum class Speed : std::uint8_t {
  slow,
  // The child has no limit, or the work has no times.
  untimed,
  in_time,
};

// `allowance` is the milliseconds that the child needs beyond an ordinary typist to type the answer.
Speed speed_of(int milliseconds, int allowance, FluencyLimit limit);

// `accurate` is what `fluent` would be if speed did not count, where the speed is `untimed`.
enum class FactState : std::uint8_t { unseen, needs_work, learning, accurate, fluent };

// The tutor asks no more of a fact than this.
constexpr bool is_secure(FactState state) { return state >= FactState::accurate; }

// The most that a fact can be under this limit.
constexpr FactState best_state(FluencyLimit limit) { return limit ? FactState::fluent : FactState::accurate; }

// The last three askings of a fact, or of a rule, that say whether it is known.
class RecentTries {
 public:
  void add_miss() { add(missed); }
  void add_right(int milliseconds);

  [[nodiscard]] int misses() const;
  [[nodiscard]] int right() const;
  // The least time within which so many were right, if they were. It is 0 where that rests on an untimed answer.
  [[nodiscard]] std::optional<int> time_of(int count) const;
  // Fluent is right and in time on two of the three. More wrong than right needs work.
  [[nodiscard]] FactState state(int allowance, FluencyLimit limit) const;

 private:
  static constexpr int none = -2;
  static constexpr int missed = -1;
  // It sorts after every time.
  static constexpr int untimed = longest_try_milliseconds + 1;

  void add(int outcome) { outcomes_ = {outcome, outcomes_[0], outcomes_[1]}; }

  std::array<std::int32_t, 3> outcomes_{none, none, none};
};

// How far a child has come towards a goal.
struct AssignmentProgress {
  // Questions answered rightly in the end, and those of them that were right first time.
  int finished = 0;
  int right_first_time = 0;

  // False where the answer does not count: it is wrong, or comes after the goal. A goal of 0 is never reached.
  bool count(const Answer& answer, int goal);

  friend bool operator==(const AssignmentProgress&, const AssignmentProgress&) = default;
};

}  // namespace tallystick
