#include "learning/check/minute.h"

#include <doctest/doctest.h>

#include <algorithm>
#include <map>
#include <set>

#include "learning/facts/facts.h"

namespace tallystick {
namespace {

TEST_CASE("every week's minute has the same mix, with new numbers") {
  const std::map<MinuteMix, std::set<Operation>> operations{
      {MinuteMix::within_10, {Operation::add, Operation::subtract}},
      {MinuteMix::within_20, {Operation::add, Operation::subtract}},
      {MinuteMix::tables, {Operation::multiply, Operation::divide}},
      {MinuteMix::all, {all_operations.begin(), all_operations.end()}}};
  constexpr std::size_t asked = 20;
  for (const auto& [mix, wanted] : operations) {
    std::vector<Problem> last = minute_questions(mix, 0);
    std::vector<float> difficulties;
    for (std::uint64_t week = 1; week <= 100; ++week) {
      const std::vector<Problem> questions = minute_questions(mix, week);
      std::set<Operation> met;
      std::set<std::string> different;
      std::size_t same_as_last_week = 0;
      float total = 0;
      for (std::size_t i = 0; i < asked; ++i) {
        const Problem& problem = questions[i];
        const Fact fact = as_fact(problem).value_or(Fact());
        REQUIRE(!rule_of(fact));
        REQUIRE(problem.operation == last[i].operation);
        if (mix == MinuteMix::within_10) REQUIRE(fact.first + fact.second <= 10);
        REQUIRE(std::max(fact.first, fact.second) <= 10);
        met.insert(problem.operation);
        different.insert(compact_text(problem));
        same_as_last_week += problem == last[i] ? 1 : 0;
        total += difficulty(fact) / asked;
      }
      CHECK(met == wanted);
      CHECK(different.size() == asked);
      CHECK(same_as_last_week < asked / 2);
      difficulties.push_back(total);
      last = questions;
    }
    CHECK(std::ranges::max(difficulties) - std::ranges::min(difficulties) < 0.1F);
  }
}

TEST_CASE("a digit is right where it stands in its right place") {
  for (int left = 0; left <= 12; ++left) {
    for (int right = 0; right <= 12; ++right) {
      const std::string wanted = std::to_string(left * right);
      for (int response = 0; response < 1100; ++response) {
        const std::string given = std::to_string(response);
        int digits = 0;
        for (std::size_t place = 1; place <= std::min(wanted.size(), given.size()); ++place)
          digits += wanted[wanted.size() - place] == given[given.size() - place] ? 1 : 0;
        if (digits_right({{Operation::multiply, left, right}, response}) != digits) FAIL(wanted, " and ", given);
      }
    }
  }
  CHECK(digits_right({.problem = {Operation::multiply, 4, 5}, .blank = true}) == 0);
  CHECK(digits_right({.problem = {Operation::multiply, 4, 11}, .response = 4, .timed_out = true}) == 0);
  CHECK(digits_right({.problem = {Operation::multiply, 4, 11}, .response = 44, .timed_out = true}) == 2);
}

}  // namespace
}  // namespace tallystick
