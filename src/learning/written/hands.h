#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "core/problem.h"
#include "learning/written/worked_steps.h"

// The orders in which hands write a right working, and which of them a child's digits follow.
namespace tallystick {

// Every sheet on which the problem may rightly be worked. The first is the usual one of that method.
std::vector<WorkedSteps> sheets_for(const Problem& problem, WrittenMethod method);

// One digit, and where it goes.
struct Stroke {
  std::size_t cell = 0;
  int digit = 0;
  // It is the second digit in a small cell.
  bool joins = false;
};

struct ReadDigits {
  std::size_t sheet = 0;
  // Never empty. The child's digits take their places in turn.
  std::vector<Stroke> strokes;
};

// Where digits that were typed one after another belong. One slip may look like another hand, so an unusual one must
// fit two more digits than the usual does, or else fit them all and finish the work. With `is_finished`, any hand
// that does that is taken.
ReadDigits read_digits(const Problem& problem, std::span<const WorkedSteps> sheets, std::span<const int> digits,
                       bool is_finished = false);

// Whether finished digits that are no right working are more like an answer, typed alone as it is said.
bool is_answer_alone(const Problem& problem, const WorkedSteps& sheet, std::span<const int> digits, bool has_gap);

}  // namespace tallystick
