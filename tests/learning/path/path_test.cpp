#include "learning/path/path.h"

#include <doctest/doctest.h>

#include <algorithm>

using namespace tallystick;
using enum Operation;

TEST_CASE("the path holds every fact once, from adding within 5 to dividing to 144") {
  std::vector<Fact> left = chosen_facts({.operations = {add, subtract, multiply, divide}, .tables_to = 12});
  for (int step = 1; step <= path_length; ++step) {
    CHECK(step_facts(step).size() >= 9);
    for (const Fact& fact : step_facts(step)) {
      REQUIRE(std::erase(left, fact) == 1);
      REQUIRE(step_of(fact) == step);
    }
    CHECK(path_step(step).us_grade >= path_step(step - 1).us_grade);
    CHECK(path_step(step).english_year >= path_step(step - 1).english_year);
  }
  CHECK(left.empty());
  CHECK(step_of({add, 2, 3}) == 1);
  CHECK(step_of({add, 3, 3}) == 3);
  CHECK(step_of({multiply, 7, 8}) == 10);
  CHECK(step_of({divide, 12, 12}) == path_length);
}
