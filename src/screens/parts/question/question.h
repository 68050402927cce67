#pragma once

#include <optional>
#include <string>
#include <variant>

#include "app/number_entry.h"
#include "app/shared.h"
#include "learning/sitting.h"
#include "screens/parts/question/help.h"

namespace tallystick {

// A problem that waits for its answer, for as many tries as it takes.
struct Question {
  using Action = std::variant<entry::Edit, entry::Submit, Help::ShowStep, Help::ShowMe, ShownLesson::Replay>;

  Problem problem;
  // A number to copy, as in `Type 47`. It is held as the problem 47 + 0.
  bool is_typing = false;
  // In a check, where there is no `Show me`.
  bool is_in_check = false;
  NumberEntry entry;
  Help help;
  // Of the child who answers.
  Seat seat = 0;
  int attempt = 1;
  // Moment::active_milliseconds when this try began.
  double since = 0;

  // Puts a problem up. `Very good!` for the last one stays.
  void ask(const Problem& next, Shared& shared);
  // The same for a lesson's fact.
  void ask(const Teaching& teaching, Shared& shared);
  void ask_to_type(int number, Shared& shared);
  // The response, if the action was one. The caller records it and, after a right one, asks the next problem.
  std::optional<Answer> update(const Action& action, Shared& shared);
  // `How much is 6 times 7?`
  [[nodiscard]] std::string text(const Words& words) const;

 private:
  void put_up(const Help& fresh, Shared& shared);
  void show_step(Help::ShowStep request, Shared& shared);
  void show_me(Shared& shared);
  // With what this child did at it before a reload, or on another visit.
  [[nodiscard]] Unfinished so_far(const Shared& shared) const;
  void remember(Shared& shared) const;
  [[nodiscard]] std::string lesson_speech(const Words& words) const;
  std::optional<Answer> check(Shared& shared);
};

std::string operation_name(const Words& words, Operation operation);

}  // namespace tallystick
