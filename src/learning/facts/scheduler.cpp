#include "learning/facts/scheduler.h"

#include <algorithm>
#include <cstdlib>

namespace tallystick {
namespace {

// A fact in hand comes back after one other question, then at gaps that grow by this factor up to the last.
constexpr int first_return_gap = 2;
constexpr int return_gap_growth = 2;
constexpr int last_return_gap = 8;
// A fact missed this often in one session is not sticking today, and drilling it would only discourage.
constexpr int misses_before_rest = 3;
// Four facts, each both ways round.
constexpr int most_in_hand = 8;
// A new fact that turns out to be known costs the child nothing, so only the others count.
constexpr int most_new_facts = 6;
constexpr float share_of_misses = 0.2F;
// What each miss beyond that share adds to the cost of another, in right answers.
constexpr float cost_of_excess_miss = 4;

// Strengths.
constexpr float probably_lacking = 0.25F;
constexpr float shaky = 0.5F;
constexpr float likely_known = 0.75F;

constexpr int days_ahead = 30;
// The least that a fact is worth until it has had the two tries that can show it to be fluent.
constexpr float unproved_worth = 0.3F;
// A new fact teaches its mirror too.
constexpr float new_fact_bonus = 1.2F;
// An answer given a few questions ago is still in the child's head: safer to ask, and worth less. These are the
// numbers of questions at which half of the worth, and of the risk, are back.
constexpr float half_worth_lag = 20;
constexpr float half_risk_lag = 10;
// Neighbours in a table are confused when they come together, and one can be had from the other without recalling it.
constexpr float half_confusion_lag = 4;
constexpr int new_facts_on_offer = 6;
constexpr int review_every = 6;
constexpr float review_worth = 0.3F;
constexpr float last_resort = 10;

bool is_new(const Fact& fact, const Mastery& mastery) {
  return !mastery.has_met(fact) && !(fact.mirror().exists() && mastery.has_met(fact.mirror()));
}

// One step apart in the table, either way round, as 6 × 7 and 8 × 6 are.
bool are_neighbours(const Fact& one, const Fact& other) {
  const auto apart = [&](const Fact& fact) {
    return std::abs(one.first - fact.first) + std::abs(one.second - fact.second);
  };
  return one.operation == other.operation && (apart(other) == 1 || apart(other.mirror()) == 1);
}

}  // namespace

bool Scheduler::Card::is_resting() const { return times_asked >= most_askings || misses >= misses_before_rest; }

Scheduler::Scheduler(const std::vector<Fact>& facts, const Mastery& mastery, FluencyLimit limit) : limit_(limit) {
  for (const Fact& fact : facts) cards_.push_back({fact});
  // A few answers in Practice do not place a pupil.
  const auto met = std::ranges::count_if(facts, [&](const Fact& fact) { return mastery.has_met(fact); });
  if (met < std::min<std::ptrdiff_t>(std::ssize(facts) / 2, 5)) rung_ = 0;
}

Scheduler::Choice Scheduler::next(const Mastery& mastery, const PathPlace* place, std::int64_t now, Random& random) {
  if (place != nullptr) {
    for (Card& card : cards_) {
      const int ahead = place->finished ? 0 : step_of(card.fact) - place->step;
      card.role = ahead == 0 ? Role::current : ahead < 0 ? Role::review : Role::not_reached;
    }
  }
  is_finding_step_ = place != nullptr && place->probe;
  const Card* probe = placing(place, random);
  const Card* card = probe != nullptr || is_review_due() ? probe : due_return();
  if (card == nullptr) card = worthiest(mastery, now, random);
  current_ = static_cast<std::size_t>(card - cards_.data());
  return {card->fact, probe != nullptr ? Support::none : support_for(*card, mastery, now)};
}

// Off the path, placement asks one fact of each stage, from the easiest, until one is missed or slow.
const Scheduler::Card* Scheduler::placing(const PathPlace* place, Random& random) {
  if (place != nullptr) return place->probe ? &*std::ranges::find(cards_, *place->probe, &Card::fact) : nullptr;
  if (!rung_ || *rung_ == cards_.size()) return nullptr;
  const std::size_t first = *rung_;
  std::size_t end = first;
  while (end < cards_.size() && strategy_stage(cards_[end].fact) == strategy_stage(cards_[first].fact)) ++end;
  rung_ = end;
  return &cards_[first + random.index(end - first)];
}

const Scheduler::Card* Scheduler::due_return() const {
  const Card* found = nullptr;
  for (const Card& card : cards_) {
    if (card.return_gap == 0 || card.asked_at + card.return_gap > asked_ || card.role == Role::not_reached) continue;
    // One that has been missed again waits while the child is missing far too many.
    if (card.misses > 1 && spare_misses() < -3) continue;
    if (found == nullptr || card.return_gap < found->return_gap) found = &card;
  }
  return found;
}

// A fact is worth what would be lacking of it in the days ahead, for the time that it would take. A miss takes
// longer than a right answer, and counts for more with each one beyond the child's share.
const Scheduler::Card* Scheduler::worthiest(const Mastery& mastery, std::int64_t now, Random& random) const {
  const float cost_of_a_miss = 1 + (cost_of_excess_miss * std::max(-spare_misses(), 0.0F));
  const auto in_hand = std::ranges::count_if(cards_, [&](const Card& card) {
    if (card.role == Role::not_reached || card.is_resting() || is_new(card.fact, mastery)) return false;
    return card.return_gap > 0 || footing(card, mastery, now) < shaky;
  });
  const Card* first_new = nullptr;
  int offered = 0;
  const bool may_bring_in = in_hand < most_in_hand && new_facts_lacked_ < most_new_facts;
  const Card* best = nullptr;
  float best_worth = 0;
  for (const Card& card : cards_) {
    if (card.role == Role::not_reached || (asked_ > 0 && &card == &cards_[current_])) continue;
    const float known = footing(card, mastery, now);
    const auto lag = static_cast<float>(asked_ - card.asked_at);
    const auto family_lag = static_cast<float>(asked_ - card.family_asked_at);
    float worth = 1 - footing(card, mastery, now + (days_ahead * seconds_a_day));
    if (mastery.tries(card.fact) < 2) worth = std::max(worth, unproved_worth);
    worth *= family_lag / (family_lag + half_worth_lag);
    const auto neighbour_lag = static_cast<float>(asked_ - card.neighbour_asked_at);
    worth *= neighbour_lag / (neighbour_lag + half_confusion_lag);
    const float risk = (1 - known) * lag / (lag + half_risk_lag);
    worth /= 1 + (cost_of_a_miss * risk);
    if (card.role == Role::review) worth = is_review_due() ? worth + 1 : worth * review_worth;
    // A little chance, so that equal facts come in no order that can be learned.
    worth *= 1 + (static_cast<float>(random.between(0, 100)) / 1000);

    if (is_new(card.fact, mastery) && known < likely_known) {
      // Only the first few in order are on offer.
      if (first_new == nullptr) first_new = &card;
      const bool is_next =
          strategy_stage(card.fact) == strategy_stage(first_new->fact) && offered++ < new_facts_on_offer;
      worth = may_bring_in && is_next ? worth * new_fact_bonus : -last_resort;
    }
    if (card.return_gap > 0 || family_lag < first_return_gap) worth -= last_resort / 2;
    if (card.is_resting()) worth -= last_resort * static_cast<float>(card.times_asked);
    if (best == nullptr || worth > best_worth) {
      best = &card;
      best_worth = worth;
    }
  }
  return best != nullptr ? best : cards_.data();
}

// A family has at most one lesson in a session, and but for placement it comes before the family is asked.
Support Scheduler::support_for(const Card& card, const Mastery& mastery, std::int64_t now) const {
  if (card.owed == Support::picture || (card.owed == Support::lesson && card.role == Role::current)) return card.owed;
  if (card.family_asked_at != long_ago) return Support::none;
  const bool is_lacking = is_new(card.fact, mastery)
                              ? footing(card, mastery, now) < probably_lacking
                              : mastery.is_struggling(card.fact) && footing(card, mastery, now) < shaky;
  return is_lacking ? Support::lesson : Support::none;
}

// How well the fact is known, for this pupil's purpose.
float Scheduler::footing(const Card& card, const Mastery& mastery, std::int64_t now) const {
  float known = mastery.strength(card.fact, now);
  // Slowness is no sign of trouble in a pupil who has been given longer.
  const bool has_longer = !limit_ || *limit_ > default_fluency_seconds;
  if (has_longer && is_secure(mastery.state(card.fact, limit_))) known = std::max(known, shaky);
  return card.role == Role::review && !mastery.has_met(card.fact) ? std::max(known, likely_known) : known;
}

// The earliest steps come first, so any review begins at the first card.
bool Scheduler::is_review_due() const {
  return cards_.front().role == Role::review && asked_ - reviewed_at_ >= review_every;
}

float Scheduler::spare_misses() const {
  return (share_of_misses * static_cast<float>(unaided_)) - static_cast<float>(misses_);
}

void Scheduler::note(const Answer& answer, const Mastery& mastery) {
  Card& card = cards_[current_];
  const bool taught = answer.support >= Support::lesson;
  for (Card& other : cards_) {
    if (same_family(other.fact, card.fact)) other.family_asked_at = asked_;
    if (are_neighbours(other.fact, card.fact)) other.neighbour_asked_at = asked_;
  }
  ++card.times_asked;
  card.asked_at = asked_;
  card.owed = taught ? Support::picture : Support::none;
  if (card.role == Role::review) reviewed_at_ = asked_;
  if (!answer.is_right()) ++card.misses;
  if (!answer.is_right()) ++misses_;
  if (answer.support == Support::none) ++unaided_;
  const bool slow = answer.support == Support::none && mastery.speed(answer, limit_) == Speed::slow;
  if (taught || slow || !answer.is_right()) {
    card.return_gap = first_return_gap;
    rung_.reset();
    if (is_finding_step_ && !taught) card.owed = Support::lesson;
    if (card.role == Role::current && is_new(card.fact, mastery)) ++new_facts_lacked_;
  } else {
    card.return_gap = card.return_gap >= last_return_gap ? 0 : card.return_gap * return_gap_growth;
  }
  if (card.is_resting()) card.return_gap = 0;
  ++asked_;
}

}  // namespace tallystick
