#pragma once

#include <cstdint>
#include <vector>

#include "core/problem.h"
#include "learning/facts/facts.h"
#include "learning/picture.h"

namespace tallystick {

class Mastery;

// How a lesson gets to its fact. `a` and `b` are the lesson's numbers.
enum class Method : std::uint8_t {
  add_nothing,
  count_on,      // start at a, and count on b
  double_it,     // two rows of a
  near_double,   // double a, and one more
  make_ten,      // a more fill the frame, and b are over
  ten_and_ones,  // a full ten, and a more
  one_more,      // one more than a + b
  take_nothing,
  take_all,
  count_back,        // start at a, and count back b
  think_of_sum,      // a and b make the whole
  take_ten,          // a full ten goes
  back_through_ten,  // a go to reach ten, then b more
  times_zero,
  times_one,
  turn_round,
  two_groups,       // double a
  count_in_steps,   // count in steps of a
  half_of_ten,      // half of ten groups of a
  double_half,      // double a groups of b
  one_group_more,   // a groups of b, and one more
  two_groups_more,  // a groups of b, and two more
  one_group_less,   // a groups of b, less one
  divide_nothing,
  think_of_product,  // rows of a make b, by a product that is known
  count_groups,      // count in steps of a, up to b
};

struct Statement {
  Problem problem;
  int result = 0;
};

// About ten seconds on one fact.
struct FactLesson {
  Fact fact;
  Method method = Method::count_on;
  int a = 0;
  int b = 0;
  // What leads to the fact, which is not among them. There are at most two.
  std::vector<Statement> statements;
  // The facts that the child is taken to know.
  std::vector<Fact> builds_on;
  Counters picture;

  [[nodiscard]] bool is_counting() const;
};

// Every way to teach a fact that exists, with the usual one first.
std::vector<FactLesson> lessons_for(const Fact& fact);

// The usual lesson, for a child of whom nothing is known.
FactLesson lesson_for(const Fact& fact);
// The first lesson that builds on what this child knows, or else the one that asks least of them.
FactLesson lesson_for(const Fact& fact, const Mastery& mastery, std::int64_t now);

}  // namespace tallystick
