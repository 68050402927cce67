#include "answering.h"

#include <algorithm>

namespace simulated {
namespace {

constexpr double lesson_seconds = 10;
constexpr double copying_seconds = 2;
constexpr double glance_seconds = 2;
// Even a known fact is mistyped now and then.
constexpr double typed_rightly = 0.98;
constexpr double counted_rightly = 0.88;
// Any time varies evenly by this share, either way.
constexpr double spread = 0.3;

// A moment of trying to recall, then a step for each group.
double counting_seconds(Card card) { return 5 + (1.2 * std::min(card.left, card.right)); }

}  // namespace

double recall_seconds(double recall) { return 2 + (5 * (1 - recall)); }

double fluency(double recall) {
  return recall * std::clamp(((fluent_seconds / recall_seconds(recall)) - (1 - spread)) / (2 * spread), 0.0, 1.0);
}

Try first_try(const Learner& learner, const Asked& asked, double time, Dice& dice) {
  const double pace = 1 - spread + (2 * spread * dice.unit());
  const bool typed = dice.unit() < typed_rightly;
  if (asked.help == Help::lesson) return {typed, false, lesson_seconds + (copying_seconds * pace)};
  const double looking = asked.help == Help::picture ? glance_seconds : 0;
  const double recall = learner.recall(asked.card, time);
  if (dice.unit() < recall) return {typed, typed, looking + (recall_seconds(recall) * pace)};
  // Anybody can count what a picture shows.
  if (learner.counts() || asked.help == Help::picture) {
    return {typed && dice.unit() < counted_rightly, false, looking + (counting_seconds(asked.card) * pace)};
  }
  return {false, false, recall_seconds(recall) * pace};
}

}  // namespace simulated
