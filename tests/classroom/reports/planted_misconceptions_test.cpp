#include "classroom/reports/planted_misconceptions.h"

#include <doctest/doctest.h>

namespace tallystick {

// `scripts/bench misconceptions` has the figures, from many more classes.
TEST_CASE(
    "after a week of a pinned skill, most who have a misconception are grouped for it, and few others are flagged") {
  samples::Grouping grouping;
  for (const std::size_t planting : {1U, 2U, 7U}) samples::add_class(grouping, samples::plantings[planting], 1);
  CHECK(100 * grouping.grouped_rightly >= 85 * grouping.planted);
  CHECK(100 * grouping.flagged <= 5 * grouping.others);
}

}  // namespace tallystick
