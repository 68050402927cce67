#include "learning/facts/facts.h"

#include <algorithm>
#include <array>
#include <cstdint>

namespace tallystick {
namespace {

constexpr std::size_t side = largest_factor + 1;

int sum_stage(int low, int high) {
  if (low <= 2) return low;
  if (low == high) return 3;
  if (low + high == 10) return 4;
  if (high == 10) return 5;
  if (low + high < 10) return 6;
  if (high == low + 1) return 7;
  return high == 9 ? 8 : 9;
}

int table_stage(int table) {
  constexpr std::array<std::uint8_t, side> stage_of_table{0, 1, 2, 6, 5, 3, 8, 10, 9, 7, 4, 11, 12};
  return stage_of_table[static_cast<std::size_t>(table)];
}

bool is_chosen(const Fact& fact, const FactChoice& choice) {
  if (!fact.exists()) return false;
  const Problem problem = fact.problem();
  if (choice.within && std::max<std::int64_t>({problem.left, problem.right, problem.answer()}) > *choice.within) {
    return false;
  }
  return choice.tables.empty() || std::ranges::any_of(choice.tables, [&](int table) {
           return table == fact.second || (is_commutative(fact.operation) && table == fact.first);
         });
}

}  // namespace

Problem Fact::problem() const {
  if (operation == Operation::subtract) return {operation, first + second, second};
  if (operation == Operation::divide) return {operation, first * second, second};
  return {operation, first, second};
}

std::size_t Fact::slot() const {
  const std::size_t row = ((static_cast<std::size_t>(operation) - 1) * side) + static_cast<std::size_t>(first);
  return (row * side) + static_cast<std::size_t>(second);
}

bool Fact::exists() const {
  const int largest = is_additive(operation) ? largest_addend : largest_factor;
  return first >= 0 && first <= largest && second >= (operation == Operation::divide ? 1 : 0) && second <= largest;
}

Fact Fact::inverse() const {
  constexpr std::array inverses{Operation::subtract, Operation::add, Operation::divide, Operation::multiply};
  return {inverses[static_cast<std::size_t>(operation) - 1], first, second};
}

std::optional<Fact> as_fact(const Problem& problem) {
  Fact fact{problem.operation, problem.left, problem.right};
  if (problem.operation == Operation::subtract || problem.operation == Operation::divide) {
    if (!is_legal(problem) || problem.remainder() != 0) return std::nullopt;
    fact.first = static_cast<int>(problem.result());
  }
  if (!fact.exists()) return std::nullopt;
  return fact;
}

bool same_family(const Fact& one, const Fact& other) {
  return is_additive(one.operation) == is_additive(other.operation) &&
         std::minmax(one.first, one.second) == std::minmax(other.first, other.second);
}

int strategy_stage(const Fact& fact) {
  const auto [low, high] = std::minmax(fact.first, fact.second);
  return is_additive(fact.operation) ? sum_stage(low, high) : std::min(table_stage(low), table_stage(high));
}

int leading_factor(int one, int other) { return table_stage(one) <= table_stage(other) ? one : other; }

float difficulty(const Fact& fact) {
  // Ten is taught after the small numbers, but a rule gives its facts.
  const bool has_ten = fact.first == 10 || fact.second == 10;
  const auto stage = static_cast<float>(std::min(strategy_stage(fact), has_ten ? 2 : 9));
  const auto size = static_cast<float>(fact.first + fact.second);
  const float hardness = (stage / 12) + (size / 96);
  return fact.first == fact.second ? hardness * 0.75F : hardness;
}

std::vector<Fact> chosen_facts(const FactChoice& choice) {
  const bool to_twelve = std::ranges::any_of(choice.tables, [](int table) { return table > default_largest_factor; });
  const int largest = to_twelve ? largest_factor : choice.tables_to;
  std::vector<Fact> facts;
  for (int stage = 0; stage < strategy_stages; ++stage) {
    for (int high = 0; high <= std::max(largest, largest_addend); ++high) {
      for (int low = 0; low <= high; ++low) {
        for (const Operation operation : all_operations) {
          const Fact fact{operation, high, low};
          if (std::ranges::find(choice.operations, operation) == choice.operations.end()) continue;
          if (high > (is_additive(operation) ? largest_addend : largest) || strategy_stage(fact) != stage) continue;
          if (is_chosen(fact, choice)) facts.push_back(fact);
          if (low != high && is_chosen(fact.mirror(), choice)) facts.push_back(fact.mirror());
        }
      }
    }
  }
  return facts;
}

}  // namespace tallystick
