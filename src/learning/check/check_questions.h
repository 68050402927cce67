#pragma once

#include <optional>
#include <vector>

#include "core/problem.h"
#include "core/random.h"
#include "learning/facts/facts.h"

namespace tallystick {

inline constexpr int check_length = 25;
inline constexpr int warm_up_length = 3;

// The warm-up, and then the questions that count: by the rules of England's check, or else from the chosen facts, of
// which there must be some. Changing what a seed gives breaks teachers' links.
std::vector<Problem> check_questions(const std::optional<FactChoice>& choice, Random random);

}  // namespace tallystick
