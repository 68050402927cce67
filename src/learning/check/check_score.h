#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "learning/check/check_questions.h"
#include "learning/timeline.h"

namespace tallystick {

inline constexpr int usual_check_seconds = 6;
inline constexpr int longest_check_seconds = 60;
inline constexpr int usual_check_pause = 3;
inline constexpr int longest_check_pause = 10;

// What a check ran under, as Sitting::terms keeps it.
struct CheckTerms {
  int warm_up = warm_up_length;
  int questions = check_length;
  // For each question. None where there is no limit.
  std::optional<int> seconds = usual_check_seconds;
  // Drawn by chance, and shared by the sittings of a check that was broken off and taken up again. 0 joins none.
  int draw = 0;

  friend bool operator==(const CheckTerms&, const CheckTerms&) = default;
};

// One go at a check, finished or not.
struct TakenCheck {
  CheckTerms terms;
  // The warm-up's come first.
  std::vector<Answer> answers;

  // Those after the warm-up.
  [[nodiscard]] std::span<const Answer> counted() const;
  [[nodiscard]] bool is_finished() const { return std::ssize(counted()) == terms.questions; }
  [[nodiscard]] int score() const;
  // Sitting::terms for the sitting that begins it, or goes on with it.
  [[nodiscard]] std::string next_terms() const;
};

// Oldest first. Each has an answer.
std::vector<TakenCheck> checks_taken(Sittings sittings, std::int64_t now);

// The time ran out before a whole answer was typed. That loses the mark, but says nothing of what the child thinks
// the answer is: they may be slow to type, or out of the room.
bool was_cut_off(const Answer& answer);

}  // namespace tallystick
