#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <vector>

#include "core/problem.h"

namespace tallystick {

inline constexpr int largest_addend = 10;
inline constexpr int default_largest_factor = 10;
inline constexpr int largest_factor = 12;

// A problem to know by heart, named by its two parts: the addends or factors. For a subtraction or a division they
// are the answer and the right operand, so 42 ÷ 7 has the parts 6 and 7, and shares a cell of the grid with 6 × 7.
struct Fact {
  Operation operation = Operation::add;
  int first = 0;
  int second = 0;

  [[nodiscard]] Problem problem() const;
  // Below `fact_slots`, and different for every fact.
  [[nodiscard]] std::size_t slot() const;
  // False past 10 + 10 or 12 × 12, and for a division by zero.
  [[nodiscard]] bool exists() const;
  [[nodiscard]] Fact mirror() const { return {operation, second, first}; }
  // The fact that undoes this one. Like the mirror, it may not exist.
  [[nodiscard]] Fact inverse() const;
  friend bool operator==(const Fact&, const Fact&) = default;
};

inline constexpr std::size_t fact_slots = all_operations.size() * (largest_factor + 1) * (largest_factor + 1);

// The fact that it rests on, whatever its form.
std::optional<Fact> as_fact(const Problem& problem);

// 6 × 7, 7 × 6, 42 ÷ 7 and 42 ÷ 6 are one family.
bool same_family(const Fact& one, const Fact& other);

// Some facts are not learned one by one: adding 0 is one thing to know. The rules are + 0, − 0, n − n, × 0, × 1, 0 ÷ n,
// ÷ 1 and n ÷ n, and a fact that two of them give belongs to the first.
inline constexpr std::size_t rule_count = 8;
constexpr std::optional<std::size_t> rule_of(const Fact& fact) {
  const int least = std::min(fact.first, fact.second);
  if (least > (is_additive(fact.operation) ? 0 : 1)) return std::nullopt;
  if (fact.operation == Operation::add) return 0;
  if (fact.operation == Operation::subtract) return fact.second == 0 ? 1 : 2;
  if (fact.operation == Operation::multiply) return least == 0 ? 3 : 4;
  return least == 0 ? 5 : fact.second == 1 ? 6 : 7;
}

// The stage at which a fact is taught, from 0. Tables go 0, 1, 2, 5, 10 and on to those built from them; sums go
// from adding 0, 1 and 2 through doubles and pairs that make ten to those that cross ten.
int strategy_stage(const Fact& fact);
inline constexpr int strategy_stages = 13;
// Of two factors up to 12, the one whose table is taught first.
int leading_factor(int one, int other);

// From 0 for a fact that a rule gives, to 1 for one such as 7 × 8.
float difficulty(const Fact& fact);

// Which facts a pupil works on.
struct FactChoice {
  std::vector<Operation> operations{Operation::multiply};
  // Both numbers and the answer are at most this.
  std::optional<int> within;
  // Empty for all. A table above 10 makes the tables run to 12.
  std::vector<int> tables;
  int tables_to = default_largest_factor;

  friend bool operator==(const FactChoice&, const FactChoice&) = default;
};

// In strategy order. Empty where the choice leaves nothing, as with the 15 table.
std::vector<Fact> chosen_facts(const FactChoice& choice);

}  // namespace tallystick
