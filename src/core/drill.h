#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "core/problem.h"
#include "core/random.h"

namespace tallystick {

// The first four are the most digits that a number may have.
enum class Level : std::uint8_t { one = 1, two, three, four, to_twenty };

inline constexpr int smallest_within = 2;
inline constexpr int largest_within = 1'000'000;
inline constexpr int largest_table = 20;
inline constexpr int smallest_bond = 2;
inline constexpr int largest_bond = 1000;

// Which problems to ask. `problems` replaces all the rest, and so does `bonds`; `tables` and `within` replace `level`.
struct Drill {
  std::vector<Operation> operations{Operation::multiply};
  Level level = Level::one;
  // Both numbers and the answer are at most this.
  std::optional<int> within;
  std::vector<int> tables;
  std::vector<Problem> problems;
  // A plain problem is asked in one of these, where it can be.
  std::vector<Form> forms;
  // The total of the number bonds to ask.
  std::optional<int> bonds;
  // Whether each addition carries and each subtraction borrows, or none does.
  std::optional<bool> regroups;
  // One division in so many is n ÷ 1 or n ÷ n.
  int divisions_to_a_trivial_one = 5;

  friend bool operator==(const Drill&, const Drill&) = default;
};

// The facts of the drill's tables for one operation. A table runs to 10, or to 12 where a table above 10 is chosen.
std::vector<Problem> table_problems(const Drill& drill, Operation operation);

// False where the tables leave nothing to ask, as in dividing by the 0 table.
bool has_problems(const Drill& drill);

// Whether an addition carries, or a subtraction borrows.
bool is_regrouped(const Problem& problem);
// Whether it has an addition that carries, or a subtraction that borrows.
bool can_regroup(const Drill& drill);

// The one function that makes each new question of a drill that has problems. `asked` counts those before it.
Problem next_problem(const Drill& drill, Random& random, const std::optional<Problem>& previous, std::size_t asked);

}  // namespace tallystick
