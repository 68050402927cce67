#pragma once

#include <cstdint>
#include <utility>
#include <vector>

#include "core/problem.h"
#include "core/random.h"
#include "learning/facts/facts.h"
#include "learning/facts/mastery.h"

namespace tallystick::samples {

// A Monday morning.
inline constexpr std::int64_t monday = 1'788'166'800;
inline constexpr std::int64_t day = 86'400;

// Any length, and rich in the digits that make carries and borrows.
inline int number(Random& random, int most_digits) {
  int value = 0;
  for (int digits = random.between(1, most_digits); digits > 0; --digits) {
    value = (value * 10) + (random.one_in(3) ? 9 * random.between(0, 1) : random.between(0, 9));
  }
  return value;
}

inline Problem problem(Operation operation, Random& random, int most_digits = 7) {
  while (true) {
    Problem drawn{operation, number(random, most_digits), number(random, most_digits)};
    if (operation == Operation::subtract && drawn.left < drawn.right) std::swap(drawn.left, drawn.right);
    if (operation == Operation::divide) {
      if (std::int64_t{drawn.left} * drawn.right > largest_operand) continue;
      drawn.left *= drawn.right;
    }
    if (is_legal(drawn)) return drawn;
  }
}

// Every legal problem with operands up to `largest`, and `drawn` more of any size.
inline std::vector<Problem> problems(Operation operation, int largest, int drawn) {
  std::vector<Problem> all;
  for (int left = 0; left <= largest; ++left) {
    for (int right = 0; right <= largest; ++right) {
      if (is_legal({operation, left, right})) all.push_back({operation, left, right});
    }
  }
  Random random(7);
  for (; drawn > 0; --drawn) all.push_back(problem(operation, random));
  return all;
}

inline Answer right(const Problem& problem, std::int64_t when, int milliseconds = 2000) {
  return {problem, problem.answer(), 1, milliseconds, when};
}
inline Answer wrong(const Problem& problem, std::int64_t when) {
  return {problem, problem.answer() + 3, 1, 4000, when};
}

inline Sitting sitting(std::vector<Answer> answers) {
  return {.started = answers.front().when, .answers = std::move(answers)};
}

inline std::vector<const Sitting*> pointers(const std::vector<Sitting>& sittings) {
  std::vector<const Sitting*> all;
  all.reserve(sittings.size());
  for (const Sitting& one : sittings) all.push_back(&one);
  return all;
}

inline Mastery replay(const std::vector<Sitting>& sittings, std::int64_t now) { return {pointers(sittings), now}; }

}  // namespace tallystick::samples
