#include "learning/facts/facts.h"

#include <doctest/doctest.h>

#include <algorithm>
#include <set>

#include "learning/samples.h"

using namespace tallystick;

TEST_CASE("the facts are sums to 10 + 10, tables to 12 and their inverses") {
  std::set<Problem> expected;
  for (int a = 0; a <= 12; ++a) {
    for (int b = 0; b <= 12; ++b) {
      expected.insert({Operation::multiply, a, b});
      if (b > 0) expected.insert({Operation::divide, a * b, b});
      if (a <= 10 && b <= 10) expected.insert({{Operation::add, a, b}, {Operation::subtract, a + b, b}});
    }
  }
  std::set<std::size_t> slots;
  for (const Operation operation : all_operations) {
    for (const Problem& problem : samples::problems(operation, 150, 0)) {
      const auto fact = as_fact(problem);
      REQUIRE(fact.has_value() == expected.contains(problem));
      if (!fact) continue;
      CHECK(fact->problem() == problem);
      slots.insert(fact->slot());
    }
  }
  CHECK(slots.size() == expected.size());
  CHECK(*slots.rbegin() < fact_slots);
  CHECK(chosen_facts({.operations = {all_operations.begin(), all_operations.end()}, .tables_to = 12}).size() ==
        expected.size());
  CHECK_FALSE(as_fact({Operation::divide, 5, 0}));
  CHECK_FALSE(as_fact({Operation::divide, 7, 2}));
}

TEST_CASE("a family is two parts and their whole") {
  const Fact fact{Operation::multiply, 6, 7};
  CHECK(fact.inverse().problem() == Problem{Operation::divide, 42, 7});
  CHECK(same_family(fact, fact.mirror().inverse()));
  CHECK_FALSE(same_family(fact, {Operation::add, 6, 7}));
  CHECK_FALSE(same_family(fact, {Operation::multiply, 6, 8}));
}

TEST_CASE("the default is the tables to 10, with those of 0, 1, 2, 5 and 10 first") {
  const std::vector<Fact> facts = chosen_facts({});
  CHECK(facts.size() == 121);
  const auto is_early = [](const Fact& fact) {
    const std::set<int> early{0, 1, 2, 5, 10};
    return early.contains(fact.first) || early.contains(fact.second);
  };
  CHECK(std::ranges::is_partitioned(facts, is_early));
  CHECK(std::ranges::is_sorted(facts, {}, strategy_stage));
}

TEST_CASE("within and tables narrow the choice") {
  const std::vector<Fact> small = chosen_facts({.operations = {Operation::add, Operation::subtract}, .within = 5});
  CHECK(small.size() == 2 * 21);
  for (const Fact& fact : small) CHECK(fact.first + fact.second <= 5);

  CHECK(chosen_facts({.tables = {5}}).size() == 21);
  CHECK(chosen_facts({.tables = {12}}).size() == 25);
  const std::vector<Fact> divisions = chosen_facts({.operations = {Operation::divide}, .tables = {5}});
  CHECK(divisions.size() == 11);
  for (const Fact& fact : divisions) CHECK(fact.problem().right == 5);
  CHECK(chosen_facts({.tables = {15}}).empty());
  CHECK(chosen_facts({.operations = {Operation::divide}, .tables = {0}}).empty());
}
