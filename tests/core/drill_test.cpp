#include "core/drill.h"

#include <doctest/doctest.h>

#include <algorithm>
#include <set>

using namespace tallystick;

namespace {

using enum Operation;

std::vector<Problem> ask(const Drill& drill, std::size_t count, std::uint64_t seed = 1) {
  Random random(seed);
  std::vector<Problem> asked;
  std::optional<Problem> previous;
  while (asked.size() < count) {
    previous = next_problem(drill, random, previous, asked.size());
    asked.push_back(*previous);
  }
  return asked;
}

std::set<Problem> distinct(const std::vector<Problem>& problems) { return {problems.begin(), problems.end()}; }

bool repeats(const std::vector<Problem>& problems) { return std::ranges::adjacent_find(problems) != problems.end(); }

template <typename Test>
double share(const std::vector<Problem>& problems, Test test) {
  return static_cast<double>(std::ranges::count_if(problems, test)) / static_cast<double>(problems.size());
}

// The rules, written without the code under test.
bool obeys_rules(const Problem& problem, int largest, bool answer_bounded) {
  const std::int64_t left = problem.left;
  const std::int64_t right = problem.right;
  if (left < 1 || right < 1 || left > largest || right > largest) return false;
  if (problem.operation == subtract) return left >= right;
  if (problem.operation == divide) return left % right == 0;
  return !answer_bounded || (problem.operation == add ? left + right : left * right) <= largest;
}

std::set<Problem> every_problem(Operation operation, int largest, bool answer_bounded) {
  std::set<Problem> problems;
  for (int left = 0; left <= largest; ++left) {
    for (int right = 0; right <= largest; ++right) {
      if (obeys_rules({operation, left, right}, largest, answer_bounded)) problems.insert({operation, left, right});
    }
  }
  return problems;
}

constexpr std::array<std::pair<Level, int>, 5> levels{
    {{Level::one, 9}, {Level::two, 99}, {Level::three, 999}, {Level::four, 9999}, {Level::to_twenty, 20}}};

}  // namespace

TEST_CASE("every level keeps to the rules, uses its digits, and never asks one problem twice running") {
  for (const auto& entry : levels) {
    const int largest = entry.second;
    for (const Operation operation : all_operations) {
      CAPTURE(largest);
      CAPTURE(operation);
      const auto asked = ask({.operations = {operation}, .level = entry.first}, 5000);
      CHECK(std::ranges::all_of(
          asked, [&](const Problem& p) { return p.operation == operation && obeys_rules(p, largest, false); }));
      CHECK(share(asked, [&](const Problem& p) { return std::max(p.left, p.right) > largest / 10; }) > 0.9);
      CHECK_FALSE(repeats(asked));
    }
  }
}

TEST_CASE("level 1 and 1-to-20 reach every legal problem") {
  CHECK(every_problem(divide, 9, false).size() == 23);
  CHECK(every_problem(divide, 20, false).size() == 66);
  for (const Operation operation : all_operations) {
    CAPTURE(operation);
    CHECK(distinct(ask({.operations = {operation}}, 3000)) == every_problem(operation, 9, false));
    CHECK(distinct(ask({.operations = {operation}, .level = Level::to_twenty}, 8000)) ==
          every_problem(operation, 20, false));
  }
}

TEST_CASE("about a fifth of divisions are n ÷ 1 or n ÷ n") {
  for (const auto& entry : levels) {
    CAPTURE(entry.second);
    const auto asked = ask({.operations = {divide}, .level = entry.first}, 5000);
    const double trivial = share(asked, [](const Problem& p) { return p.right == 1 || p.right == p.left; });
    CHECK(trivial > 0.17);
    CHECK(trivial < 0.23);
  }
}

TEST_CASE("a mix draws its operations evenly") {
  const auto asked = ask({.operations = {add, subtract, multiply, divide}}, 8000);
  for (const Operation operation : all_operations) {
    const double part = share(asked, [operation](const Problem& p) { return p.operation == operation; });
    CHECK(part > 0.23);
    CHECK(part < 0.27);
  }
  CHECK_FALSE(repeats(asked));
}

TEST_CASE("a small `within` reaches exactly its problems, and repeats only where there is no choice") {
  for (int within = smallest_within; within <= 20; ++within) {
    for (const Operation operation : all_operations) {
      CAPTURE(within);
      CAPTURE(operation);
      const std::set<Problem> legal = every_problem(operation, within, true);
      const auto asked = ask({.operations = {operation}, .level = Level::four, .within = within}, 4000);
      CHECK(distinct(asked) == legal);
      CHECK(repeats(asked) == (legal.size() == 1));
    }
  }
  CHECK_FALSE(repeats(ask({.operations = {add, subtract}, .within = 2}, 2000)));
}

TEST_CASE("a large `within` bounds both numbers and the answer") {
  for (const int within : {100, 101, 199, 200, 1000, 2001, 54'321, largest_within}) {
    CAPTURE(within);
    const auto asked = ask({.operations = {add, subtract, multiply, divide}, .within = within}, 3000);
    CHECK(std::ranges::all_of(asked, [within](const Problem& p) { return obeys_rules(p, within, true); }));
  }
}

TEST_CASE("tables give those facts and the divisions that undo them") {
  std::set<Problem> expected;
  for (const int table : {2, 5, 10}) {
    for (int times = 1; times <= 10; ++times) {
      expected.insert({{multiply, table, times}, {multiply, times, table}, {divide, table * times, table}});
    }
  }
  const auto asked = ask({.operations = {multiply, divide}, .level = Level::four, .tables = {2, 5, 10}}, 1500);
  CHECK(distinct(asked) == expected);
  CHECK_FALSE(repeats(asked));
}

TEST_CASE("tables run to 12 where one above 10 is chosen, and obey `within`") {
  CHECK(distinct(table_problems({.tables = {3, 11}}, multiply)).contains({multiply, 3, 12}));
  CHECK(distinct(table_problems({.within = 10, .tables = {5}}, divide)) ==
        std::set<Problem>{{divide, 5, 5}, {divide, 10, 5}});
}

TEST_CASE("the 0 table is never divided by") {
  CHECK_FALSE(has_problems({.operations = {divide}, .tables = {0}}));
  const Drill mixed{.operations = {multiply, divide}, .tables = {0}};
  REQUIRE(has_problems(mixed));
  CHECK(std::ranges::all_of(ask(mixed, 200), [](const Problem& p) { return p.operation == multiply; }));
}

TEST_CASE("a drill with one problem keeps asking it") {
  const Problem only{divide, 5, 5};
  CHECK(ask({.operations = {divide}, .within = 5, .tables = {5}}, 2) == std::vector{only, only});
}

TEST_CASE("a teacher's list is asked in order, then round again") {
  const Problem first{multiply, 6, 7};
  const Problem second{add, 435, 146};
  CHECK(ask({.tables = {2}, .problems = {first, second}}, 5) == std::vector{first, second, first, second, first});
}
