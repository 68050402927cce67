#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "learners.h"

// The kinds of simulated child, and what a question costs them in seconds, whoever chose it.
namespace simulated {

inline constexpr double limit_seconds = 6;
// A child who recalls a fact this often passes the test of two in three, nine times in ten.
inline constexpr double fluent_recall = 0.8;
// After a miss: reading the hint, and a second try that is right.
inline constexpr double correction_seconds = 8;

struct Kind {
  std::string name;
  // Kindergarten is 0. Their class has that grade's plan.
  int grade = 0;
  Background background;
  // That they know, of two or more grades ago, of the last grade, of this one, and of those to come.
  std::array<double, 4> share_of_skills{};
  // Beyond an ordinary typist, for each digit and for Enter.
  double extra_seconds_a_key = 0;
  // Every answer is right, and takes from 4 seconds where it is recalled to 8 where it is not.
  bool is_never_quick = false;
  bool has_new_device_daily = false;

  [[nodiscard]] double extra_typing_seconds(int number) const;
};

std::vector<Kind> all_kinds();

enum class Help : std::uint8_t { none, picture, lesson };

struct Asked {
  Card card;
  Help help = Help::none;
};

struct Try {
  bool right = false;
  bool recalled = false;
  double seconds = 0;
};

// On average, with ordinary typing. A weak memory is slow to come.
double recall_seconds(double recall);

// Reading a lesson teaches what a correction does, and no more.
Try first_try(const Kind& kind, const Learner& learner, const Asked& asked, double time, Dice& dice);

}  // namespace simulated
