#include "learning/facts/ratings.h"

#include <algorithm>
#include <cmath>

namespace tallystick {
namespace {

// The log-odds between the easiest fact and the hardest. Fewer children know a hard fact than can get it right.
constexpr float accuracy_spread = 2;
constexpr float knowledge_spread = 6;
// A memory this strong neither adds to the chance nor takes from it.
constexpr float ordinary_memory = 0.7F;
constexpr float least_reliance = 0.5F;
// Anybody slips, and anybody may be lucky.
constexpr float surest = 4;

float logistic(float odds) { return 1 / (1 + std::exp(-std::clamp(odds, -surest, surest))); }

// How far a surprise moves a rating. It never reaches zero, since children change.
struct Stride {
  float first = 0;
  float least = 0;

  [[nodiscard]] float after(float answers) const { return std::max(first * 5 / (answers + 5), least); }
};
constexpr Stride accuracy_step{1, 0.05F};
// First sights are few, and each is of a harder fact than the last.
constexpr Stride knowledge_step{1.6F, 0.5F};

std::size_t stage_of(const Fact& fact) { return static_cast<std::size_t>(strategy_stage(fact)); }

}  // namespace

const Ratings::Rating& Ratings::at(Operation operation) const {
  return ratings_[static_cast<std::size_t>(operation) - 1];
}
Ratings::Rating& Ratings::at(Operation operation) { return ratings_[static_cast<std::size_t>(operation) - 1]; }

float Ratings::chance_right(const Fact& fact, float in_memory) const {
  const Rating& rating = at(fact.operation);
  return logistic(rating.accuracy - (accuracy_spread * difficulty(fact)) +
                  (rating.reliance * (in_memory - ordinary_memory)));
}

void Ratings::note_try(const Fact& fact, float in_memory, bool right) {
  const float surprise = (right ? 1.0F : 0.0F) - chance_right(fact, in_memory);
  Rating& rating = at(fact.operation);
  rating.accuracy += accuracy_step.after(rating.tries++) * surprise;
  // Until the inverse operation has answers of its own, this one is the best guide to it.
  if (Rating& inverse = at(fact.inverse().operation); inverse.tries == 0) inverse.accuracy = rating.accuracy;
  rating.reliance =
      std::clamp(rating.reliance + (surprise * (in_memory - ordinary_memory)), least_reliance, 2 * surest);
}

float Ratings::chance_known(const Fact& fact) const {
  const Rating& rating = at(fact.operation);
  return logistic(rating.knowledge + rating.stage_leads[stage_of(fact)] - (knowledge_spread * difficulty(fact)));
}

void Ratings::note_first_sight(const Fact& fact, float by_heart) {
  const float surprise = by_heart - chance_known(fact);
  Rating& rating = at(fact.operation);
  rating.knowledge += knowledge_step.after(rating.first_sights++) * surprise;
  rating.stage_leads[stage_of(fact)] += surprise;
}

}  // namespace tallystick
