#include "learning/facts/explanation.h"

#include <doctest/doctest.h>

#include <numeric>

#include "learning/samples.h"

using namespace tallystick;

namespace {

std::int64_t sum(const std::vector<int>& parts) { return std::accumulate(parts.begin(), parts.end(), std::int64_t{0}); }

// What a child who counts the picture gets.
std::int64_t count(const Picture& picture, Operation operation) {
  if (const auto* line = std::get_if<NumberLine>(&picture))
    return line->start + (sum(line->jumps) * (line->goes_back ? -1 : 1));
  if (const auto* box = std::get_if<AreaBox>(&picture)) {
    if (!box->divides) return sum(box->across) * sum(box->down);
    return std::accumulate(box->across.begin(), box->across.end(), 0,
                           [&](int total, int part) { return total + (part / box->down[0]); });
  }
  const auto& counters = std::get<Counters>(picture);
  int drawn = 0;
  int staying = 0;
  for (const Counters::Part& part : counters.parts) {
    drawn += part.size;
    if (part.goes_at == 0) staying += part.size;
  }
  // Few enough to draw.
  REQUIRE(drawn <= (counters.layout == Counters::Layout::ten_frames ? 20 : 12));
  REQUIRE(counters.columns <= 12);
  return operation == Operation::multiply ? std::int64_t{staying} * counters.columns : staying;
}

// What a child who follows the strategy gets.
std::int64_t follow(const Strategy& strategy, const Problem& problem) {
  using enum StrategyKind;
  const std::int64_t a = strategy.a;
  const auto [kind, unused, b, c] = strategy;
  if (kind == nothing_changes || kind == one_group || kind == groups_of_one)
    return std::max(problem.left, problem.right);
  if (kind == take_all || kind == no_groups || kind == nothing_to_share) return 0;
  if (kind == count_on || kind == add_in_parts) return a + b;
  if (kind == double_it) return 2 * a;
  if (kind == near_double) return a + a + 1;
  if (kind == make_ten) return a + b == 10 ? 10 + c : -1;
  if (kind == ten_and_ones) return 10 + a;
  if (kind == count_back || kind == take_in_parts) return a - problem.right;
  if (kind == count_up) return b - a;
  if (kind == back_through_ten) return a - b == 10 && b < problem.right ? 10 - (problem.right - b) : -1;
  if (kind == skip_count) return a * b;
  if (kind == double_double) return 2 * (2 * a);
  if (kind == one_group_less) return (a * b) - b;
  if (kind == split_rows) return (a + b) * c;
  if (kind == count_groups) return b / a;
  return kind == divide_in_parts ? problem.left / a : std::int64_t{problem.left} * problem.right;
}

}  // namespace

TEST_CASE("the picture and the strategy lead to the answer, and the strategy does not state it") {
  for (const Operation operation : all_operations) {
    for (const Problem& problem : samples::problems(operation, operation == Operation::divide ? 150 : 30, 1000)) {
      CAPTURE(compact_text(problem));
      const auto [picture, strategy] = explain(problem);
      const std::int64_t answer = problem.answer();
      REQUIRE(count(picture, operation) == answer);
      REQUIRE(follow(strategy, problem) == answer);
      if (answer != 0 && answer != problem.left && answer != problem.right) {
        REQUIRE((strategy.a != answer && strategy.b != answer && strategy.c != answer));
      }
    }
  }
}
