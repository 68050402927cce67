#pragma once

#include <cstdint>

#include "core/problem.h"
#include "learning/picture.h"

namespace tallystick {

// Help after a second miss: something to look at and a way to think. Neither states the answer.

// `a`, `b` and `c` are the numbers of a Strategy.
enum class StrategyKind : std::uint8_t {
  nothing_changes,   // adding or taking away nothing
  count_on,          // start at a, and count on b
  double_it,         // the same number twice: count in twos, a times
  near_double,       // a + a, and one more
  make_ten,          // a + b makes ten, then c more
  ten_and_ones,      // a full ten, and a more
  add_in_parts,      // start at a, and add b a place at a time
  take_all,          // everything is taken away
  count_back,        // start at a, and count back
  count_up,          // from a up to b
  back_through_ten,  // a − b reaches ten, then take the rest
  take_in_parts,     // start at a, and take b a place at a time
  no_groups,         // a factor is zero
  one_group,         // a factor is one
  skip_count,        // count in steps of a, b times
  double_double,     // double a, and double again
  one_group_less,    // a × b, less one b
  split_rows,        // a × c and b × c, added
  multiply_in_parts,
  nothing_to_share,  // the dividend is zero
  groups_of_one,     // the divisor is one
  count_groups,      // how many groups of a make b
  divide_in_parts,   // divide each part by a
};

struct Strategy {
  StrategyKind kind = StrategyKind::count_on;
  int a = 0;
  int b = 0;
  int c = 0;
};

struct Explanation {
  Picture picture;
  Strategy strategy;
};

// For any legal problem.
Explanation explain(const Problem& problem);

}  // namespace tallystick
