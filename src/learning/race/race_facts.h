#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include "core/random.h"
#include "learning/facts/mastery.h"

namespace tallystick {

// Those of `choice` that the child mostly knows, made up to a dozen with the likeliest of the rest. Facts that a rule
// gives, such as + 0, come only where there are too few others.
std::vector<Fact> race_facts(std::vector<Fact> choice, const Mastery& mastery, std::int64_t now);
// Where the link leaves it open: every fact that they have tried, and those of `step`.
std::vector<Fact> own_facts(const Mastery& mastery, int step);

// Deals facts in a random order, each once before any comes again, and none twice running where there is a choice.
class FactDeck {
 public:
  FactDeck() = default;
  // There must be a fact.
  FactDeck(std::vector<Fact> facts, Random random) : facts_(std::move(facts)), random_(random) {}

  Problem deal();

 private:
  std::vector<Fact> facts_;
  Random random_;
  std::size_t dealt_ = 0;
};

}  // namespace tallystick
