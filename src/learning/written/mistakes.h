#pragma once

#include <bitset>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "core/problem.h"
#include "learning/timeline.h"
#include "learning/written/causes.h"

namespace tallystick {

class Causes {
 public:
  void add(Cause cause) { bits_[static_cast<std::size_t>(cause)] = true; }
  [[nodiscard]] bool has(Cause cause) const { return bits_[static_cast<std::size_t>(cause)]; }
  [[nodiscard]] std::size_t size() const { return bits_.count(); }
  [[nodiscard]] bool empty() const { return bits_.none(); }

 private:
  std::bitset<cause_count> bits_;
};

// Every cause that turns a plain problem into this response. Empty for the right answer.
Causes diagnose(const Problem& problem, std::int64_t response);
// The same for a problem in any form. A slip in the working, where one is seen, is the only cause.
Causes diagnose(const Answer& answer);

// Alternatives ("this, or that?") that between them cover every cause, since the response cannot tell which one it
// was. Nearly always one. Empty where no cause fits.
std::vector<const char*> hint_for(Causes causes);

struct RecurringCause {
  Cause cause = Cause::table_neighbour;
  int count = 0;
  // The latest such answer.
  Answer example;
};

// Causes of at least three wrong first tries, at two or more problems, among the last 1,000 questions. Commonest first.
std::vector<RecurringCause> recurring_causes(Sittings sittings, std::int64_t now);

}  // namespace tallystick
