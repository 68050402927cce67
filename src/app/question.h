#pragma once

#include <optional>
#include <string>
#include <variant>

#include "app/number_entry.h"
#include "app/shared.h"
#include "learning/sitting.h"

namespace tallystick {

// A problem that waits for its answer, for as many tries as it takes.
struct Question {
  using Action = std::variant<entry::Edit, entry::Submit>;

  Problem problem;
  NumberEntry entry;
  int attempt = 1;
  // Moment::active_milliseconds when this try began.
  double since = 0;

  // Puts a problem up. `Very good!` for the last one stays.
  void ask(const Problem& next, Shared& shared);
  // The response, if the action was one. The caller records it and, after a right one, asks the next problem.
  std::optional<Answer> update(const Action& action, Shared& shared);
};

// `How much is 6 times 7?`
std::string question_text(const Words& words, const Problem& problem);
std::string operation_name(const Words& words, Operation operation);

}  // namespace tallystick
