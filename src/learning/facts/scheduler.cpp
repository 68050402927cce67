#include "learning/facts/scheduler.h"

#include <algorithm>

namespace tallystick {
namespace {

// A miss comes back after one other question, then at gaps that grow by this factor up to the last.
constexpr int first_return_gap = 2;
constexpr int return_gap_growth = 3;
constexpr int last_return_gap = 18;
// A fact missed this often in one session is not sticking today, and drilling it would only discourage.
constexpr int misses_before_rest = 3;
// A new fact that turns out to be known costs the child nothing, so only missed ones count.
constexpr int most_new_facts = 6;
constexpr float share_of_misses = 0.225F;
constexpr float likely_known = 0.75F;
constexpr int days_ahead = 30;
constexpr float new_fact_worth = 0.7F;
constexpr float not_fluent_worth = 0.05F;
// An answer given a few questions ago is still in the child's head: safer to ask, and worth less. These are the
// numbers of questions at which half of the worth, and of the risk, are back.
constexpr float half_worth_lag = 20;
constexpr float half_risk_lag = 10;
constexpr float last_resort = 10;

bool is_new(const Fact& fact, const Mastery& mastery) {
  return mastery.tries(fact) == 0 && (!fact.mirror().exists() || mastery.tries(fact.mirror()) == 0);
}

}  // namespace

Scheduler::Scheduler(const std::vector<Fact>& facts, const Mastery& mastery) {
  for (const Fact& fact : facts) cards_.push_back({fact});
  // A few answers in Practice do not place a pupil.
  const auto tried = std::ranges::count_if(facts, [&](const Fact& fact) { return mastery.tries(fact) > 0; });
  if (tried < std::min<std::ptrdiff_t>(std::ssize(facts) / 2, 5)) rung_ = 0;
}

Fact Scheduler::next(const Mastery& mastery, FluencyLimit limit, std::int64_t now, Random& random) {
  const Card* card = due_return();
  if (card == nullptr) card = next_rung(random);
  if (card == nullptr) card = worthiest(mastery, limit, now, random);
  current_ = static_cast<std::size_t>(card - cards_.data());
  current_is_new_ = is_new(card->fact, mastery);
  return card->fact;
}

const Scheduler::Card* Scheduler::due_return() const {
  const Card* found = nullptr;
  for (const Card& card : cards_) {
    if (card.return_gap == 0 || card.returns_at > asked_) continue;
    // One that has been missed again waits while the child is missing far too many.
    if (card.misses > 1 && spare_misses() < -3) continue;
    if (found == nullptr || card.return_gap < found->return_gap) found = &card;
  }
  return found;
}

// Placement asks one fact of each stage, from the easiest, until the first miss.
const Scheduler::Card* Scheduler::next_rung(Random& random) {
  if (!rung_ || *rung_ == cards_.size() || misses_ > 0) return nullptr;
  const std::size_t first = *rung_;
  std::size_t end = first;
  while (end < cards_.size() && strategy_stage(cards_[end].fact) == strategy_stage(cards_[first].fact)) ++end;
  rung_ = end;
  return &cards_[first + random.index(end - first)];
}

// A fact is worth what would be forgotten of it in the days ahead. The risk of a miss costs nothing while the child
// is doing well, and more with each miss beyond their share.
const Scheduler::Card* Scheduler::worthiest(const Mastery& mastery, FluencyLimit limit, std::int64_t now,
                                            Random& random) const {
  const float price_of_risk = std::max(1.5F - (2 * spare_misses()), 0.0F);
  bool may_bring_in = new_facts_missed_ < most_new_facts;
  const Card* best = nullptr;
  float best_worth = 0;
  for (const Card& card : cards_) {
    const float recall = mastery.recall(card.fact, now);
    float worth = 1 - mastery.recall(card.fact, now + (days_ahead * seconds_a_day));
    if (is_new(card.fact, mastery) && recall < likely_known) {
      // Only the first in strategy order is on offer.
      worth = may_bring_in ? new_fact_worth : -last_resort;
      may_bring_in = false;
    }
    if (mastery.state(card.fact, limit) != FactState::fluent) worth += not_fluent_worth;
    const auto lag = static_cast<float>(asked_ - card.family_asked_at);
    worth *= lag / (lag + half_worth_lag);
    worth -= price_of_risk * (1 - recall) * (card.times_asked > 0 ? lag / (lag + half_risk_lag) : 1);
    if (lag < first_return_gap || card.misses >= misses_before_rest) worth -= last_resort / 2;
    if (card.return_gap > 0) worth -= 1;

    // A little chance, so that equal facts come in no order that can be learned.
    worth += static_cast<float>(random.between(0, 100)) / 2000;
    const bool just_asked = asked_ > 0 && &card == &cards_[current_];
    if (!just_asked && (best == nullptr || worth > best_worth)) {
      best = &card;
      best_worth = worth;
    }
  }
  return best != nullptr ? best : cards_.data();
}

float Scheduler::spare_misses() const {
  return (share_of_misses * static_cast<float>(asked_)) - static_cast<float>(misses_);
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
    ++card.misses;
    card.return_gap = card.misses < misses_before_rest ? first_return_gap : 0;
    ++misses_;
    if (current_is_new_) ++new_facts_missed_;
  }
  card.returns_at = asked_ + card.return_gap;
  ++asked_;
}

}  // namespace tallystick
