#include "learning/check/check_questions.h"

#include <doctest/doctest.h>

#include <algorithm>
#include <map>
#include <set>
#include <string>
#include <utility>

using namespace tallystick;

namespace {

using Pair = std::pair<int, int>;

std::vector<Problem> counted(const std::vector<Problem>& all) { return {all.begin() + 3, all.end()}; }

// England's quotas, as schools' guides report them. Gives the first that is broken.
std::string broken_rule(const std::vector<Problem>& questions) {
  if (questions.size() != 25) return "25 questions";
  std::map<int, int> firsts;
  std::map<int, int> seconds;
  std::set<Pair> seen;
  for (const auto& [operation, left, right, form] : questions) {
    if (operation != Operation::multiply || std::min(left, right) < 2 || std::max(left, right) > 12) return "2 to 12";
    if (!seen.emplace(std::min(left, right), std::max(left, right)).second) return "twice, or swapped";
    ++firsts[left];
    ++seconds[right];
  }
  const std::vector<std::pair<std::vector<int>, Pair>> ranges{
      {{2, 10}, {0, 2}}, {{3, 4, 5, 11}, {1, 3}}, {{6, 7, 8, 9, 12}, {2, 4}}};
  for (const auto& [tables, range] : ranges) {
    for (const int table : tables) {
      if (firsts[table] < range.first || firsts[table] > range.second) return "by the first number";
      if (seconds[table] < range.first - 1 || seconds[table] > range.second + 1) return "by the second number";
    }
  }
  const int easy = firsts[2] + firsts[5] + firsts[10];
  return easy < 3 || easy > 7 ? "2, 5 and 10 in all" : "";
}

std::string text_of(const std::vector<Problem>& questions) {
  std::string text;
  for (const Problem& problem : questions) text += (text.empty() ? "" : " ") + compact_text(problem);
  return text;
}

}  // namespace

TEST_CASE("England's check keeps its rules for every seed, and can ask every fact") {
  std::set<Problem> ever;
  std::set<Problem> first_asked;
  for (std::uint64_t seed = 0; seed < 1500; ++seed) {
    const std::vector<Problem> all = check_questions(std::nullopt, Random(seed));
    CAPTURE(seed);
    REQUIRE(broken_rule(counted(all)) == "");
    REQUIRE(std::set(all.begin() + 3, all.end()).size() == 25);
    REQUIRE(text_of({all.begin(), all.begin() + 3}) == "1x12 2x2 10x10");
    ever.insert(all.begin() + 3, all.end());
    first_asked.insert(all[3]);
  }
  CHECK(ever.size() == 121);
  CHECK(first_asked.size() > 110);
}

TEST_CASE("a plain check repeats a fact only where there are too few, and then evenly") {
  const std::vector<FactChoice> choices{{.operations = {Operation::multiply}},
                                        {.operations = {Operation::multiply}, .tables = {7}},
                                        {.operations = {Operation::multiply}, .tables = {2, 12}},
                                        {.operations = {Operation::divide}, .tables = {3}},
                                        {.operations = {Operation::multiply, Operation::divide}, .tables = {6}},
                                        {.operations = {Operation::add}, .within = 2},
                                        {.operations = {Operation::add}, .within = 6},
                                        {.operations = {Operation::add, Operation::subtract}, .within = 20}};
  for (const FactChoice& choice : choices) {
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
      const std::vector<Problem> all = check_questions(choice, Random(seed));
      REQUIRE(all.size() == 28);
      CAPTURE(text_of(all));
      REQUIRE(std::ranges::adjacent_find(all) == all.end());
      const std::vector<Problem> questions = counted(all);
      const std::vector<Fact> facts = chosen_facts(choice);
      const auto fewest = 25 / std::ssize(facts);
      std::ptrdiff_t of_those_facts = 0;
      for (const Fact& fact : facts) {
        const auto times = std::ranges::count(questions, fact.problem());
        REQUIRE((times == fewest || times == fewest + 1));
        of_those_facts += std::ranges::count(all, fact.problem());
      }
      REQUIRE(of_those_facts == 28);
    }
  }
}

TEST_CASE("a plain check with facts to spare has no numbers swapped, and no 0") {
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    std::set<Pair> seen;
    for (const auto& [operation, left, right, form] : check_questions(FactChoice(), Random(seed))) {
      REQUIRE(left * right > 0);
      REQUIRE(seen.emplace(std::min(left, right), std::max(left, right)).second);
    }
  }
}

TEST_CASE("a check of only two facts takes them in turn") {
  const FactChoice choice{.operations = {Operation::divide}, .within = 2, .tables = {2}};
  const std::vector<Problem> all = check_questions(choice, Random(1));
  CHECK(std::ranges::count(all, Problem{Operation::divide, 2, 2}) == 14);
  CHECK(std::ranges::count(all, Problem{Operation::divide, 0, 2}) == 14);
}

TEST_CASE("teachers' seeded checks ask these for ever") {
  CHECK(
      text_of(check_questions(std::nullopt, Random(2027))) ==
      "1x12 2x2 10x10 9x3 4x8 4x10 12x5 5x7 3x3 4x5 2x12 2x4 7x10 8x8 12x9 11x7 8x7 9x11 3x11 7x9 5x6 6x3 7x2 6x7 8x6 "
      "8x11 9x4 6x12");
  const FactChoice choice{.operations = {Operation::multiply, Operation::divide}, .tables = {3, 4}};
  CHECK(text_of(check_questions(choice, Random(2027))) ==
        "8/4 4/4 15/3 9x3 10x4 6x4 3x3 27/3 3/3 7x4 18/3 4x5 16/4 4x1 8x3 36/4 3x1 24/4 32/4 4x3 4x2 6x3 3x7 24/3 30/3 "
        "40/4 5x3 12/3");
}
