#include "learning/scheduler.h"

#include <algorithm>

namespace tallystick {
namespace {

// A miss comes back as the third question after it, then at gaps that grow by this factor until they pass the last.
constexpr int first_return_gap = 3;
constexpr int return_gap_growth = 2;
constexpr int last_return_gap = 12;
// A new fact that turns out to be known costs the child nothing, so only missed ones count.
constexpr int most_new_facts = 5;
constexpr float share_of_misses = 0.22F;
constexpr float likely_known = 0.8F;
constexpr int days_ahead = 7;

}  // namespace

Scheduler::Scheduler(const std::vector<Fact>& facts) {
  for (const Fact& fact : facts) cards_.push_back({fact});
}

const Scheduler::Card* Scheduler::overdue_return() const {
  const Card* found = nullptr;
  for (const Card& card : cards_) {
    if (card.return_gap == 0 || card.returns_at > asked_) continue;
    if (found == nullptr || card.return_gap < found->return_gap) found = &card;
  }
  return found;
}

// Nothing while the child is doing well, and more with each miss beyond the share that is allowed.
float Scheduler::price_of_risk() const {
  const float spare_misses = (share_of_misses * static_cast<float>(asked_)) - static_cast<float>(misses_);
  return std::max(0.5F - spare_misses, 0.0F);
}

Fact Scheduler::next(const Mastery& mastery, FluencyLimit limit, std::int64_t now, Random& random) {
  const Card* best = overdue_return();
  if (best == nullptr) {
    const float price = price_of_risk();
    bool may_bring_in = new_facts_missed_ < most_new_facts;
    float best_worth = 0;
    for (const Card& card : cards_) {
      const float recall = mastery.recall(card.fact, now);
      const bool is_new = mastery.tries(card.fact) == 0 && mastery.tries(card.fact.mirror()) == 0;
      float worth = 1 - mastery.recall(card.fact, now + (days_ahead * seconds_a_day));
      if (is_new && recall < likely_known) {
        worth = may_bring_in ? 0.5F : -10;
        may_bring_in = false;
      }
      if (mastery.state(card.fact, limit) != FactState::fluent) worth += 0.1F;
      worth /= static_cast<float>(1 + card.times_asked);
      worth -= price * (1 - recall);
      if (card.return_gap > 0) worth -= 1;
      if (asked_ - card.family_asked_at < first_return_gap) worth -= 20;
      if (asked_ > 0 && &card == &cards_[current_]) worth -= 1000;
      worth += static_cast<float>(random.between(0, 100)) / 2000;
      if (best == nullptr || worth > best_worth) {
        best = &card;
        best_worth = worth;
      }
    }
  }
  current_ = static_cast<std::size_t>(best - cards_.data());
  current_is_new_ = mastery.tries(best->fact) == 0 && mastery.tries(best->fact.mirror()) == 0;
  return best->fact;
}

void Scheduler::note(bool right) {
  Card& card = cards_[current_];
  ++card.times_asked;
  for (Card& other : cards_) {
    if (same_family(other.fact, card.fact)) other.family_asked_at = asked_;
  }
  if (right) {
    card.return_gap = card.return_gap >= last_return_gap ? 0 : card.return_gap * return_gap_growth;
  } else {
    card.return_gap = first_return_gap;
    ++misses_;
    if (current_is_new_) ++new_facts_missed_;
  }
  card.returns_at = asked_ + card.return_gap;
  ++asked_;
}

}  // namespace tallystick
