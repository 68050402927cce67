// Adding and subtracting fractions and mixed numbers, which three skills share.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "learning/skills/parts.h"

namespace tallystick {

struct FractionSum {
  // Two or three whole numbers, fractions or mixed numbers. At least one has a bar.
  std::vector<Term> terms;
  // The least that all of them go into.
  std::int64_t bottom = 1;
  bool has_like_bottoms = true;
  // A mixed number, or a whole number other than 1.
  bool has_wholes = false;

  static std::optional<FractionSum> of(const Expression& question);

  // The picture, the steps and the wrong answers.
  void work(Posed& posed) const;
};

// The last step of any work on fractions, unless `reached` is the answer as it stands.
void tidy_fraction(Posed& posed, const Number& reached);

}  // namespace tallystick
